#pragma once

#include <vector>

#include "data/dataset.hpp"
#include "settings.hpp"
#include "trainer/trainer.hpp"

namespace prunelab {

/// A point of the run at which every job records a frame.
struct Moment {
  /// Counts on through the refit.
  double epoch;
  Phase phase;
  double lambda;
  /// A phase's last frame is scored on all held-out rows.
  bool ends_phase;
};

/// When frames are recorded and what they hold. It bounds their number, their bytes and their share of the
/// time, whatever the length of the run. It has no effect on the weights, except that divergence is
/// noticed at frames.
struct Schedule {
  Schedule(const Dataset& data, const Settings& settings);

  [[nodiscard]] Extent extent(bool ends_phase) const {
    if (ends_phase) return {.train = final_train_rows, .gradient = sample_rows};
    return {sample_rows, sample_rows, sample_rows};
  }

  std::vector<Moment> moments;
  /// In the largest fold.
  double steps_per_epoch = 1;
  /// The rows of each side that a frame scores.
  int sample_rows = 0;
  /// The training rows that a phase's last frame scores. Only a few epochs of a large set leave some out.
  int final_train_rows = 0;
  /// The floats in a snapshot: neuron norms, then weights. Either part is 0 when it would be too large.
  int snapshot_norms = 0;
  int snapshot_weights = 0;
  /// The last frame has room for a far larger network.
  int last_snapshot_weights = 0;
  /// Whether the jobs on show report their rows and their scaling.
  bool reports_setup = false;
  /// For a size search: the counts of hidden neurons at which to refit, from the full network down.
  std::vector<int> sizes;
};

}  // namespace prunelab
