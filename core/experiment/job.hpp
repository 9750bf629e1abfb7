#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#include "experiment/schedule.hpp"
#include "trainer/trainer.hpp"

namespace prunelab {

using Clock = std::chrono::steady_clock;

/// How one fold sees the data.
struct FoldSetup {
  Split split;
  Scaler scaler;
};

/// A network taken from a size search's path, and refitted.
struct PathPoint {
  double epoch;
  double lambda;
  Metrics metrics;
};

/// What one job has produced since it was last asked.
struct Report {
  int job = 0;
  /// The next frames, and for a job on show a snapshot of each.
  std::vector<Metrics> frames;
  std::vector<float> snapshots;
  /// In the first report of a job on show.
  std::optional<FoldSetup> setup;
  std::optional<PaperFigures> paper_figures;
  /// The next sizes of a search, from the largest down.
  std::vector<PathPoint> points;
  /// The epoch at which the penalized phase ended, if it ended early.
  std::optional<double> stopped_at;
  /// The epoch of the last finite state, if the job diverged.
  std::optional<double> diverged_at;
  /// Set once the job has finished.
  std::optional<Network> network;
};

/// Which network a job trains. Jobs are numbered by repeat and then by fold. In a size search the inner
/// folds of them all follow, in the same order.
struct JobKey {
  JobKey(const Settings& settings, int index);

  std::uint32_t seed;
  int fold;
  /// -1 for an outer fold.
  int inner = -1;
  /// The folds of the first repeat are the ones that a page draws.
  bool on_show;
};

int job_count(const Settings& settings);

/// One network's training, which advances in slices of time and records a frame at each moment.
class Job {
 public:
  static std::unique_ptr<Job> create(const Dataset& data, const Settings& settings, const Schedule& schedule,
                                     int index);
  virtual ~Job() = default;

  /// Roughly the most memory that one job holds.
  static double bytes_for(const Dataset& data, const Settings& settings);

  /// Trains until the deadline has passed or the job has finished. It always makes some progress.
  void advance(Clock::time_point deadline, Pool& pool);

  [[nodiscard]] bool finished() const { return recorded_ == schedule_.moments.size(); }

  /// From 0 to 1.
  [[nodiscard]] double progress() const;

  Report take_report();

 protected:
  struct Start {
    const Dataset& data;
    const Settings& settings;
    const Schedule& schedule;
    int index;
    JobKey key;
    Split split;
  };
  explicit Job(Start start);

  /// The step, in the trainer's phase, at which `look` is next due. It may be the current one.
  [[nodiscard]] virtual std::int64_t next_look() const = 0;
  virtual void look(Pool& pool) = 0;

  /// The first moment that has no frame yet, and its step.
  [[nodiscard]] const Moment& moment() const { return schedule_.moments[recorded_]; }
  [[nodiscard]] std::int64_t moment_step() const;
  void record(const Metrics& metrics);

  /// The first call sets the cost that later ones are judged by.
  bool has_diverged(const Metrics& metrics);

  const Settings& settings_;
  const Schedule& schedule_;
  Trainer trainer_;
  Report report_;

 private:
  std::vector<int> widths_;
  bool on_show_;
  std::size_t recorded_ = 0;
  std::optional<double> cost_limit_;
};

}  // namespace prunelab
