#include "experiment/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace prunelab {
namespace {

constexpr double kMostFrames = 150;
constexpr double kFewestFrames = 4;
constexpr double kMostFramesOfAllJobs = 200'000;
constexpr double kMostSnapshotFloats = 4e6;
constexpr int kMostSnapshotWeights = 4096;

/// Between two frames, training sees at least this many times the rows that a frame scores.
constexpr double kRowsPerScoredRow = 16;

/// Scoring this much in all (weights times rows) is over at once, however short the run.
constexpr double kNegligibleWork = 1e7;

constexpr double kFewestSampleRows = 500;
constexpr double kFewestFinalRows = 10'000;

/// The least of 1, 2, 5, 10, 20, ... and 0.5, 0.2, 0.1, ... that is no less than x.
double round_up(double x) {
  const double decade = std::pow(10, std::floor(std::log10(x)));
  for (const double digit : {1, 2, 5}) {
    if (digit * decade >= x) return digit * decade;
  }
  return 10 * decade;
}

}  // namespace

Schedule::Schedule(const Dataset& data, const Settings& settings) {
  const double epochs = settings.epochs + settings.refit_epochs;
  const double rows = most_train_rows(data, settings);
  const int weights = count_weights(widths_for(data, settings));
  const double affordable_rows = std::max(epochs * rows / kRowsPerScoredRow, kNegligibleWork / weights);
  const double jobs = settings.folds * settings.repeats;
  double frames =
      std::clamp(affordable_rows / std::min(rows, 2 * kFewestSampleRows), kFewestFrames, kMostFrames);
  frames = std::min(frames, std::max(1.0, kMostFramesOfAllJobs / jobs));

  const double steps_per_epoch = settings.batch_size > 0 ? std::ceil(rows / settings.batch_size) : 1;
  const double interval = round_up(std::max(epochs / frames, 1 / steps_per_epoch));
  const auto add_phase = [&](Phase phase, int start, int length) {
    const auto add = [&](double epoch, bool last) {
      const double lambda = phase == Phase::kTrain ? lambda_at(settings, epoch) : 0;
      moments.push_back({start + epoch, phase, lambda, last});
    };
    for (int i = start > 0 ? 1 : 0; (i + 0.25) * interval < length; ++i) add(i * interval, false);
    add(length, true);
  };
  add_phase(Phase::kTrain, 0, settings.epochs);
  if (settings.refit_epochs > 0) add_phase(Phase::kRefit, settings.epochs, settings.refit_epochs);

  const auto count = static_cast<double>(moments.size());
  sample_rows = static_cast<int>(std::clamp(affordable_rows / (3 * count), kFewestSampleRows, 1e9));
  final_train_rows = static_cast<int>(std::clamp(affordable_rows, kFewestFinalRows, 1e9));

  const int neurons = std::reduce(settings.hidden.begin(), settings.hidden.end());
  const double room = kMostSnapshotFloats / (count * settings.folds);
  if (neurons <= room) snapshot_norms = neurons;
  if (weights <= kMostSnapshotWeights && neurons + weights <= room) snapshot_weights = weights;
}

}  // namespace prunelab
