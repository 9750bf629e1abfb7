#include <stdexcept>

#include "support/checks.hpp"
#include "support/examples.hpp"
#include "support/runs.hpp"

namespace prunelab::test {
namespace {

bool all_finite(const Metrics& frame) {
  return std::isfinite(frame.train_cost) && std::isfinite(frame.test_cost) &&
         std::isfinite(frame.gradient_norm);
}

}  // namespace

TEST_CASE("Every job learns, prunes, and reports a frame for each moment") {
  const Dataset data = blobs(60, 4, 3);
  Settings settings = pruning({10});
  settings.epochs = 150;
  settings.refit_epochs = 20;
  settings.folds = 3;
  settings.repeats = 2;
  const Schedule schedule(data, settings);
  const Outcome outcome = run(data, settings);
  REQUIRE(outcome.size() == 6);
  for (const auto& [job, report] : outcome) {
    REQUIRE(report.frames.size() == schedule.moments.size());
    CHECK(report.frames.front().surviving_neurons == 10);
    CHECK(report.frames.back().surviving_neurons < 10);
    CHECK(report.frames.back().test_accuracy == 1);
    CHECK_FALSE(report.diverged_at);
    // The first repeat has snapshots, of 10 norms and 83 weights.
    CHECK(report.snapshots.size() == (job < 3 ? 93 * report.frames.size() : 0));
  }
}

TEST_CASE("A job takes exactly the steps of its epochs and its refit") {
  const Dataset data = blobs(60, 4, 3);
  Settings settings = pruning({10});
  settings.batch_size = 20;  // Three batches of the 48 training rows.
  settings.epochs = 37;
  settings.refit_epochs = 4;
  Trainer trainer(data, settings, make_split(data, settings, 0, 0), 0, 0);
  take_steps(trainer, 3 * 37);
  trainer.finish_training();
  trainer.begin_refit();
  take_steps(trainer, 3 * 4);
  CHECK(same_bits(weights_of(run(data, settings).at(0)), weights_of(trainer)));
}

TEST_CASE("Progress rises to the number of jobs, and no more jobs run at once than memory allows") {
  const Dataset data = blobs(30, 4, 3);
  Settings settings = pruning({4});
  settings.epochs = 20;
  settings.folds = 5;
  Experiment experiment(data, settings, {.memory_bytes = 2.5 * Job::bytes_for(data, settings)},
                        Pool::serial());
  std::map<int, bool> running;
  std::size_t most_running = 0;
  for (double progress = 0; !experiment.finished(); progress = experiment.progress()) {
    for (const Report& report : experiment.advance({})) {
      running[report.job] = true;
      if (report.network) running.erase(report.job);
    }
    most_running = std::max(most_running, running.size());
    REQUIRE(experiment.progress() >= progress - 1e-12);
  }
  CHECK(most_running == 2);
  CHECK(experiment.progress() == 5);
}

TEST_CASE("A diverging job stops, and keeps its last finite state") {
  const Dataset data = blobs(30, 4, 3);
  Settings settings;
  settings.hidden = {6};
  settings.activation = GENERATE("linear", "relu");
  settings.cost = "contraction";
  settings.scaling = "standard";
  settings.learning_rate = GENERATE(3, 1e9);
  settings.epochs = 5000;
  settings.refit_epochs = 100;
  CAPTURE(settings.activation, settings.learning_rate);
  const Report report = run(data, settings).at(0);
  REQUIRE(report.diverged_at);
  CHECK(report.frames.size() == Schedule(data, settings).moments.size());
  CHECK(std::ranges::all_of(report.frames, all_finite));

  Trainer trainer(data, settings, make_split(data, settings, 0, 0), 0, 0);
  const double limit = 1e6 * std::max(1.0, trainer.measure(Pool::serial()).train_cost);
  take_steps(trainer, static_cast<int>(report.diverged_at.value_or(0)));
  CHECK(same_bits(weights_of(report), weights_of(trainer)));
  CHECK(report.frames.back().train_cost <= limit);
  take_steps(trainer, 1);
  CHECK_FALSE(trainer.measure(Pool::serial()).train_cost <= limit);
}

TEST_CASE("Frames are bounded in number and in bytes, however long or large the experiment") {
  const Dataset data = blobs(2000, 4, 3);
  Settings settings;
  settings.hidden = GENERATE(std::vector{400}, std::vector{10'000, 10'000});
  settings.epochs = GENERATE(1, 7, 1000, 10'000'000);
  settings.refit_epochs = GENERATE(0, 1, 10'000'000);
  settings.batch_size = GENERATE(0, 1);
  settings.folds = GENERATE(1, 5, 1000);
  settings.repeats = GENERATE(1, 1000);
  CAPTURE(settings.hidden, settings.epochs, settings.refit_epochs, settings.batch_size, settings.folds,
          settings.repeats);
  const Schedule schedule(data, settings);
  const auto frames = static_cast<double>(schedule.moments.size());
  const double jobs = 1.0 * settings.folds * settings.repeats;
  CHECK(frames <= 203);
  // The start, and the end of each phase, are always recorded.
  CHECK((frames - 3) * jobs <= 200'000);
  CHECK(frames * settings.folds * (schedule.snapshot_norms + schedule.snapshot_weights) * sizeof(float) <=
        16e6);

  CHECK(schedule.moments.back().epoch == settings.epochs + settings.refit_epochs);
  const bool ascends = std::ranges::adjacent_find(schedule.moments, std::greater_equal{}, &Moment::epoch) ==
                       schedule.moments.end();
  CHECK(ascends);
  CHECK(std::ranges::count(schedule.moments, true, &Moment::ends_phase) ==
        (settings.refit_epochs > 0 ? 2 : 1));
}

TEST_CASE(
    "The first frame shows the untrained network, even when the refit is far longer than the training") {
  Settings settings;
  settings.epochs = 1;
  settings.refit_epochs = GENERATE(0, 300, 10'000'000);
  CAPTURE(settings.refit_epochs);
  CHECK(Schedule(blobs(150, 4, 3), settings).moments.front().epoch == 0);
}

TEST_CASE("An unknown name is refused, by the next slice too") {
  const Dataset data = blobs(10, 2, 2);
  Settings settings;
  settings.*GENERATE(&Settings::activation, &Settings::cost, &Settings::penalty, &Settings::optimizer,
                     &Settings::scaling) = "unheard-of";
  Experiment experiment(data, settings, {}, Pool::serial());
  CHECK_THROWS_AS(experiment.advance({}), std::invalid_argument);
  // The engine has a second slice queued when the first one fails.
  CHECK_THROWS_AS(experiment.advance({}), std::invalid_argument);
}

}  // namespace prunelab::test
