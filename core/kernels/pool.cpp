#include "kernels/pool.hpp"

#include <utility>

namespace prunelab {

/// Spins first: within a training step the wait is shorter than a sleep and a wake-up would be.
template <typename Condition>
void Pool::wait_until(Condition condition) {
  constexpr int kSpins = 400'000;
  for (int spin = 0; spin < kSpins; ++spin) {
    if (condition()) return;
  }
  std::unique_lock lock(mutex_);
  ++sleepers_;
  woken_.wait(lock, condition);
  --sleepers_;
}

void Pool::wake() {
  if (sleepers_ == 0) return;
  const std::scoped_lock lock(mutex_);
  woken_.notify_all();
}

Pool::Pool(int threads) {
  for (int helper = 1; helper < threads; ++helper) {
    helpers_.emplace_back([this] {
      while (!closing_) {
        take_tasks(false);
        wait_until([this] {
          const Range range = untaken_;
          return range.front < range.back || closing_;
        });
      }
    });
  }
}

Pool::~Pool() {
  closing_ = true;
  wake();
  for (std::thread& helper : helpers_) helper.join();
}

Pool& Pool::serial() {
  static Pool pool(1);
  return pool;
}

void Pool::share(int count, const void* task, Call call) {
  task_ = task;
  call_ = call;
  unfinished_ = count;
  untaken_ = Range{0, count};
  wake();
  take_tasks(true);
  wait_until([this] { return unfinished_ == 0; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

/// The caller and the helpers start from opposite ends, so that a task tends to stay with one core's cache.
void Pool::take_tasks(bool from_front) {
  for (Range range = untaken_; range.front < range.back; range = untaken_) {
    const Range rest = from_front ? Range{range.front + 1, range.back} : Range{range.front, range.back - 1};
    if (!untaken_.compare_exchange_weak(range, rest)) continue;
    try {
      call_(task_, from_front ? range.front : rest.back);
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      failure_ = std::current_exception();
    }
    if (--unfinished_ == 0) wake();
  }
}

}  // namespace prunelab
