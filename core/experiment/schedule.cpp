#include "experiment/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "trainer/trainer.hpp"

namespace prunelab {
namespace {

constexpr double kMostFrames = 200;
constexpr double kFewestFrames = 20;
constexpr double kMostFramesOfAllJobs = 200'000;
constexpr double kMostSnapshotFloats = 4e6;
constexpr int kMostSnapshotWeights = 4096;

/// Training sees this many rows for each row that a frame scores, unless that would leave too few frames.
constexpr double kRowsPerScoredRow = 20;
constexpr double kFewestSampleRows = 500;
constexpr double kSampleRows = 2000;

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
  const double affordable_rows = epochs * rows / kRowsPerScoredRow;
  const double jobs = settings.folds * settings.repeats;
  double frames = std::clamp(affordable_rows / std::min(rows, kSampleRows), kFewestFrames, kMostFrames);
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
  sample_rows = static_cast<int>(std::clamp(affordable_rows / count, kFewestSampleRows, 1e6));

  const int weights = count_weights(widths_for(data, settings));
  const int neurons = std::reduce(settings.hidden.begin(), settings.hidden.end());
  const double room = kMostSnapshotFloats / (count * settings.folds);
  if (neurons <= room) snapshot_norms = neurons;
  if (weights <= kMostSnapshotWeights && neurons + weights <= room) snapshot_weights = weights;
}

}  // namespace prunelab
