#include <set>

#include "support/checks.hpp"
#include "support/runs.hpp"

namespace prunelab::test {
namespace {

Settings search_settings() {
  Settings settings = pruning({10});
  settings.task = "prune";
  settings.folds = 3;
  settings.lambda = 1;
  settings.ramp_start = 0.004;
  settings.epochs = settings.ramp_epochs = 200;
  settings.refit_epochs = 15;
  return settings;
}

}  // namespace

TEST_CASE("Inner folds divide their outer fold's training rows, and never see the rows that it holds out") {
  const Dataset data = blobs(61, 3, 3);
  const Settings settings = search_settings();
  for (int fold = 0; fold < settings.folds; ++fold) {
    const Split outer = make_split(data, settings, 5, fold);
    const std::multiset<int> rows(outer.train.begin(), outer.train.end());
    std::multiset<int> held_out;
    for (int inner = 0; inner < settings.folds; ++inner) {
      const Split split = make_split(data, settings, 5, fold, inner);
      std::multiset<int> both(split.train.begin(), split.train.end());
      both.insert(split.test.begin(), split.test.end());
      CHECK(both == rows);
      held_out.insert(split.test.begin(), split.test.end());
    }
    CHECK(held_out == rows);
  }
}

TEST_CASE("Each point of a path is the run that stops at its size") {
  const Dataset data = blobs(45, 3, 3);
  Settings settings = search_settings();
  settings.batch_size = GENERATE(0, 16);
  const std::vector<int> sizes = Schedule(data, settings).sizes;
  CHECK(sizes == std::vector{10, 8, 7, 6, 5, 4, 3, 2, 1});

  const Outcome outcome = run(data, settings, {.threads = 2, .slice = Clock::duration::zero()});
  REQUIRE(outcome.size() == 3 + 3 * 3);
  const std::vector<PathPoint>& points = outcome.at(1).points;
  REQUIRE(points.size() == sizes.size());
  settings.task = "train";
  for (std::size_t place = 0; place < sizes.size(); place += 2) {
    settings.keep_neurons = sizes[place];
    const Report alone = run(data, settings).at(1);
    CAPTURE(sizes[place]);
    CHECK(points[place].metrics.surviving_neurons <= sizes[place]);
    CHECK(points[place].metrics.test_cost == alone.frames.back().test_cost);
    CHECK(points[place].epoch == alone.stopped_at);
  }
}

TEST_CASE("A path that never reaches a size gives it the network at its end") {
  Settings settings = search_settings();
  settings.lambda = 1e-9;
  settings.epochs = 25;
  settings.refit_epochs = GENERATE(0, 5);
  const Report report = run(blobs(30, 3, 3), settings).at(0);
  REQUIRE(report.points.size() == 9);
  CHECK(report.points.front().epoch == 0);
  CHECK(report.points.back().epoch == 25);
  CHECK(report.points.back().metrics.surviving_neurons == 10);
}

}  // namespace prunelab::test
