#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace prunelab {

/// Runs numbered tasks on the calling thread and its helpers. A pool of one starts no thread, and any
/// number of callers may share it.
class Pool {
 public:
  explicit Pool(int threads);
  ~Pool();
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;

  static Pool& serial();

  [[nodiscard]] int size() const { return static_cast<int>(helpers_.size()) + 1; }

  /// Calls task(0) to task(count - 1) and waits for them all. It allocates nothing.
  template <typename Task>
  void run(int count, const Task& task) {
    if (helpers_.empty() || count == 1) {
      for (int index = 0; index < count; ++index) task(index);
      return;
    }
    share(count, &task, [](const void* erased, int index) { (*static_cast<const Task*>(erased))(index); });
  }

 private:
  using Call = void (*)(const void*, int);

  /// The tasks that nobody has taken.
  struct alignas(8) Range {
    std::int32_t front;
    std::int32_t back;
  };

  void share(int count, const void* task, Call call);
  void take_tasks(bool from_front);
  template <typename Condition>
  void wait_until(Condition condition);
  void wake();

  std::vector<std::thread> helpers_;
  const void* task_ = nullptr;
  Call call_ = nullptr;
  std::exception_ptr failure_;
  std::atomic<Range> untaken_{Range{0, 0}};
  std::atomic<int> unfinished_{0};
  std::atomic<int> sleepers_{0};
  std::atomic<bool> closing_{false};
  std::mutex mutex_;
  std::condition_variable woken_;
};

}  // namespace prunelab
