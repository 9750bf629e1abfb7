#include <atomic>
#include <latch>
#include <set>
#include <stdexcept>
#include <thread>

#include "kernels/pool.hpp"
#include "support/checks.hpp"
#include "support/examples.hpp"

namespace prunelab::test {

TEST_CASE("A pool runs each task exactly once, round after round") {
  Pool pool(GENERATE(1, 2, 4));
  Dice dice(5);
  int wrong_rounds = 0;
  for (int round = 0; round < 3000; ++round) {
    // Not atomic, so that the thread sanitizer sees any result that `run` does not hand over safely.
    std::vector<int> calls(dice.whole(0, 9));
    pool.run(static_cast<int>(calls.size()), [&](int index) {
      ++calls[index];
      if (round % 100 == 0) std::this_thread::yield();
    });
    wrong_rounds += calls == std::vector(calls.size(), 1) ? 0 : 1;
  }
  CHECK(wrong_rounds == 0);
}

TEST_CASE("A pool uses all its threads at once, even after they have gone to sleep") {
  Pool pool(3);
  for (int round = 0; round < 3; ++round) {
    std::latch together(3);
    std::vector<std::thread::id> ids(3);
    pool.run(3, [&](int index) {
      ids[index] = std::this_thread::get_id();
      together.arrive_and_wait();
    });
    CHECK(std::set(ids.begin(), ids.end()).size() == 3);
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

TEST_CASE("An exception on any thread reaches the caller, and the pool works on") {
  const int thrower = GENERATE(0, 1, 2);
  Pool pool(3);
  std::latch together(3);
  const auto task = [&](int index) {
    together.arrive_and_wait();
    if (index == thrower) throw std::range_error("from a task");
  };
  CHECK_THROWS_AS(pool.run(3, task), std::range_error);

  std::atomic<int> sum = 0;
  pool.run(5, [&](int index) { sum += index; });
  CHECK(sum == 10);
}

}  // namespace prunelab::test
