#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "experiment/schedule.hpp"
#include "trainer/trainer.hpp"

namespace prunelab {

using Clock = std::chrono::steady_clock;

/// What one job has produced since it was last asked.
struct Report {
  /// repeat * folds + fold
  int job = 0;
  /// The next frames, and in the first repeat a snapshot for each.
  std::vector<Metrics> frames;
  std::vector<float> snapshots;
  /// Set once the job has finished.
  std::optional<Network> network;
  /// The epoch of the last finite state, if the job diverged.
  std::optional<double> diverged_at;
};

/// One fold of one repeat, trained in slices of time.
class Job {
 public:
  Job(const Dataset& data, const Settings& settings, const Schedule& schedule, int index);

  /// Roughly the most memory that one job holds.
  static double bytes_for(const Dataset& data, const Settings& settings);

  /// Trains until the deadline has passed or the job has finished. It always makes some progress.
  void advance(Clock::time_point deadline, Pool& pool);

  [[nodiscard]] bool finished() const { return recorded_ == schedule_.moments.size(); }

  /// From 0 to 1.
  [[nodiscard]] double progress() const;

  Report take_report();

 private:
  [[nodiscard]] double epoch() const;
  [[nodiscard]] std::int64_t step_of(const Moment& moment) const;
  [[nodiscard]] bool has_diverged(const Metrics& metrics) const;
  void check(Pool& pool);
  void give_up(Pool& pool);
  void record(const Metrics& metrics);

  const Settings& settings_;
  const Schedule& schedule_;
  std::vector<int> widths_;
  Trainer trainer_;
  /// The last state that was seen to be finite.
  TrainerState checkpoint_;
  /// After a frame shows divergence, the steps since the checkpoint are taken again and checked one by one.
  bool retracing_ = false;
  double cost_limit_ = std::numeric_limits<double>::max();
  std::size_t recorded_ = 0;
  Report report_;
};

}  // namespace prunelab
