#include <array>

#include "support/checks.hpp"
#include "support/examples.hpp"
#include "support/runs.hpp"

namespace prunelab::test {
namespace {

/// Every number that a job reports.
std::vector<double> numbers_of(const Report& report) {
  std::vector<double> numbers(report.snapshots.begin(), report.snapshots.end());
  for (const float weight : weights_of(report)) numbers.push_back(weight);
  for (const Metrics& frame : report.frames) {
    const auto values = std::bit_cast<std::array<double, sizeof(Metrics) / sizeof(double)>>(frame);
    numbers.insert(numbers.end(), values.begin(), values.end());
  }
  return numbers;
}

bool same_outcome(const Outcome& a, const Outcome& b) {
  const auto bits = [](double x) { return std::bit_cast<std::uint64_t>(x); };
  return std::ranges::equal(a, b, [&](const auto& one, const auto& other) {
    return one.first == other.first &&
           std::ranges::equal(numbers_of(one.second), numbers_of(other.second), {}, bits, bits);
  });
}

/// Folds, repeats, mini-batches, a ramp, removal and a refit.
Settings eventful() {
  Settings settings = pruning({9, 5});
  settings.batch_size = 16;
  settings.epochs = 30;
  settings.refit_epochs = 5;
  settings.ramp_epochs = 10;
  settings.ramp_start = 0.25;
  settings.folds = 3;
  settings.repeats = 2;
  return settings;
}

}  // namespace

TEST_CASE("An experiment gives the same bits for any threads, workers, slices and memory") {
  using std::chrono::microseconds;
  const Dataset data = blobs(50, 5, 3);
  const Outcome expected = run(data, eventful());
  REQUIRE(expected.size() == 6);
  REQUIRE(expected.at(0).frames.back().pruned_neurons > 0);
  for (const Plan& plan :
       {Plan{.threads = 2}, Plan{.threads = 3}, Plan{.workers = 2}, Plan{.workers = 4}, Plan{.workers = 7},
        Plan{.slice = microseconds(0)}, Plan{.slice = microseconds(300)},
        Plan{.threads = 3, .memory_bytes = 1}, Plan{.threads = 2, .workers = 2, .slice = microseconds(0)}}) {
    CAPTURE(plan.threads, plan.workers, plan.slice.count(), plan.memory_bytes);
    CHECK(same_outcome(run(data, eventful(), plan), expected));
  }
}

TEST_CASE("One large network gives the same bits when threads share its steps") {
  const bool sparse = GENERATE(false, true);
  const Dataset data = sparse ? pixels(300, 130, 3) : blobs(300, 130, 3);
  Settings settings = pruning({67, 13});
  settings.batch_size = sparse ? 101 : 0;
  settings.epochs = 5;
  REQUIRE(Backprop::worth_sharing(count_weights(widths_for(data, settings)), 101));
  const Outcome expected = run(data, settings);
  CAPTURE(sparse);
  CHECK(same_outcome(run(data, settings, {.threads = 2}), expected));
  CHECK(same_outcome(run(data, settings, {.threads = 3}), expected));
}

TEST_CASE("An experiment gives the same bits wherever its buffers lie, and whatever lay there before") {
  const Dataset data = blobs(50, 5, 3);
  Settings settings = eventful();
  settings.repeats = 1;
  const Outcome expected = run(data, settings);
  Dice dice(6);
  std::vector<std::vector<float>> litter;
  for (int round = 0; round < 4; ++round) {
    for (int i = 0; i < 300; ++i) litter.emplace_back(dice.whole(1, 1 << (1 + i % 13)), std::nanf(""));
    std::erase_if(litter, [&](const auto& /*block*/) { return dice.chance(0.5); });
    CHECK(same_outcome(run(data, settings), expected));
  }
}

TEST_CASE("A repeat is the run of the next seed, and differs from the first") {
  const Dataset data = blobs(50, 5, 3);
  Settings next = eventful();
  next.seed = 1;
  next.repeats = 1;
  const Outcome both = run(data, eventful());
  CHECK(same_bits(weights_of(both.at(4)), weights_of(run(data, next).at(1))));
  CHECK_FALSE(same_bits(weights_of(both.at(4)), weights_of(both.at(1))));
}

TEST_CASE("A saved state carries on to the same bits, in a new trainer or in one that has moved on") {
  const Dataset data = blobs(50, 5, 3);
  Settings settings = eventful();
  settings.optimizer = GENERATE("gd", "momentum", "adam");
  settings.learning_rate = settings.optimizer == "adam" ? 0.1 : 1;
  const int saved_at = GENERATE(0, 14, 47, 125);
  const auto carry_on = [](Trainer& trainer, int from, int to) {
    for (int step = from; step < to; ++step) {
      if (step == 120) trainer.begin_refit();
      trainer.step(Pool::serial());
    }
    return weights_of(trainer);
  };
  Trainer first = trainer_on(data, settings);
  carry_on(first, 0, saved_at);
  const TrainerState saved = first.state();
  const std::vector<float> expected = carry_on(first, saved_at, 140);
  CAPTURE(settings.optimizer, saved_at);
  REQUIRE(first.state().network.hidden_neurons() < 14);

  Trainer second = trainer_on(data, settings);
  for (Trainer* trainer : {&first, &second}) {
    trainer->restore(saved);
    CHECK(same_bits(carry_on(*trainer, saved_at, 140), expected));
  }
}

TEST_CASE("Measuring a network does not change how it trains") {
  const Dataset data = blobs(50, 5, 3);
  const Settings settings = eventful();
  Trainer watched = trainer_on(data, settings);
  Trainer alone = trainer_on(data, settings);
  for (int step = 0; step < 60; ++step) {
    watched.measure(Pool::serial());
    take_steps(watched, 1);
    take_steps(alone, 1);
  }
  CHECK(same_bits(weights_of(watched), weights_of(alone)));
}

}  // namespace prunelab::test
