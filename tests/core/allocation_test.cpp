// A sanitizer's hook hears every allocation on every thread, Eigen's direct calls of malloc included.
// So this test is part of the sanitized builds only.
#ifdef PRUNELAB_SANITIZED

#include <sanitizer/allocator_interface.h>

#include <atomic>
#include <functional>
#include <latch>

#include "support/checks.hpp"
#include "support/examples.hpp"

namespace prunelab::test {
namespace {

int allocations_in(const std::function<void()>& action) {
  static std::atomic<int> count = 0;
  static const int hooks = __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void* /*block*/, std::size_t /*size*/) { ++count; }, [](const volatile void*) {});
  REQUIRE(hooks > 0);
  const int before = count;
  action();
  return count - before;
}

/// A thread may allocate as it starts, which is no part of a step.
void wait_for_start(Pool& pool) {
  std::latch started(pool.size());
  pool.run(pool.size(), [&](int /*index*/) { started.arrive_and_wait(); });
}

}  // namespace

TEST_CASE("The allocation counter hears both Eigen and operator new") {
  Matrix matrix;
  std::vector<int> numbers;
  CHECK(allocations_in([&] {
          matrix = Matrix(3, 3);
          numbers.resize(3);
        }) == 2);
}

TEST_CASE("A step allocates nothing, under any optimizer, penalty and batch size") {
  const Dataset data = blobs(30, 4, 3);
  Settings settings = pruning({6, 5});
  settings.optimizer = GENERATE("gd", "momentum", "adam");
  settings.penalty = GENERATE("none", "l2", "lasso", "l-half", "group-lasso", "sparse-group-lasso");
  settings.update = GENERATE("proximal", "subgradient");
  settings.batch_size = GENERATE(0, 1, 7);
  CAPTURE(settings.optimizer, settings.penalty, settings.update, settings.batch_size);
  Trainer trainer = trainer_on(data, settings);
  CHECK(allocations_in([&] {
          take_steps(trainer, 30);
          trainer.begin_refit();
          take_steps(trainer, 5);
        }) == 0);
}

TEST_CASE("A step allocates nothing when it removes neurons, or is shared among threads") {
  const Dataset data = pixels(250, 60, 3);
  Settings settings = pruning({70, 20});
  settings.batch_size = GENERATE(0, 120);
  Pool pool(GENERATE(1, 3));
  wait_for_start(pool);
  Trainer trainer = trainer_on(data, settings);
  REQUIRE(Backprop::worth_sharing(trainer.state().network.weight_count(), trainer.batch_size()));
  CHECK(allocations_in([&] { take_steps(trainer, 40, pool); }) == 0);
  CHECK(trainer.state().network.hidden_neurons() < 90);
}

}  // namespace prunelab::test

#endif
