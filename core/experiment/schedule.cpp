#include "experiment/schedule.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "experiment/job.hpp"

namespace prunelab {
namespace {

constexpr double kMostFrames = 150;
/// More than these are recorded only when they cost next to nothing.
constexpr double kEnoughFrames = 80;
constexpr double kFewestFrames = 4;
/// As shares of the first interval.
constexpr std::array kEarlyFrames{0.1, 0.2, 0.5};
constexpr double kFewestFramesForEarlyOnes = 30;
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

/// The full size, then ... 96, 64, 48, 32, 24, 20, 16, 14, 12, 10, 8, 7, ... down to one neuron a layer.
std::vector<int> sizes_below(int neurons, int layers) {
  std::vector<int> sizes;
  for (int size = 1; size < neurons;) {
    if (size >= layers) sizes.push_back(size);
    const int power = static_cast<int>(std::bit_floor(static_cast<unsigned>(size)));
    size += size < 8 ? 1 : (size < 24 ? power / 4 : (size < 32 ? 8 : power / 2));
  }
  sizes.push_back(neurons);
  std::ranges::reverse(sizes);
  return sizes;
}

}  // namespace

Schedule::Schedule(const Dataset& data, const Settings& settings) {
  const bool search = settings.task == "prune";
  const double penalized_epochs = train_epochs(data, settings);
  const double epochs = penalized_epochs + (search ? 0 : settings.refit_epochs);
  const double rows = most_train_rows(data, settings);
  const int weights = count_weights(widths_for(data, settings));
  const double affordable_rows = std::max(epochs * rows / kRowsPerScoredRow, kNegligibleWork / weights);
  const double jobs = job_count(settings);
  double frames =
      std::clamp(affordable_rows / std::min(rows, 2 * kFewestSampleRows), kFewestFrames, kMostFrames);
  frames = std::min(frames, std::max(kEnoughFrames, kNegligibleWork / weights / rows));
  frames = std::min(frames, std::max(1.0, kMostFramesOfAllJobs / jobs - std::ssize(kEarlyFrames)));

  if (settings.batch_size > 0) steps_per_epoch = std::ceil(rows / settings.batch_size);
  const double interval = round_up(std::max(epochs / frames, 1 / steps_per_epoch));
  const auto add_phase = [&](Phase phase, double start, double length) {
    const auto add = [&](double epoch, bool last) {
      const double lambda = phase == Phase::kTrain ? lambda_at(settings, epoch) : 0;
      moments.push_back({start + epoch, phase, lambda, last});
    };
    if (start == 0) {
      add(0, false);
      // Most of the learning happens early, so a run that can afford frames gets a few more there.
      for (const double share : kEarlyFrames) {
        const double epoch = share * interval;
        const bool whole_steps = epoch * steps_per_epoch >= 1 && (epoch < 1 || epoch == std::floor(epoch));
        if (frames >= kFewestFramesForEarlyOnes && whole_steps && epoch < length) add(epoch, false);
      }
    }
    for (int i = 1; (i + 0.25) * interval < length; ++i) add(i * interval, false);
    add(length, true);
  };
  add_phase(Phase::kTrain, 0, penalized_epochs);
  if (epochs > penalized_epochs) add_phase(Phase::kRefit, penalized_epochs, settings.refit_epochs);

  const auto count = static_cast<double>(moments.size());
  sample_rows = static_cast<int>(std::clamp(affordable_rows / (3 * count), kFewestSampleRows, 1e9));
  final_train_rows = static_cast<int>(std::clamp(affordable_rows, kFewestFinalRows, 1e9));

  const int neurons = std::reduce(settings.hidden.begin(), settings.hidden.end());
  const double room = kMostSnapshotFloats / (count * settings.folds);
  if (neurons <= room) snapshot_norms = neurons;
  if (weights <= kMostSnapshotWeights && neurons + weights <= room) snapshot_weights = weights;
  if (weights <= kMostSnapshotFloats / settings.folds) last_snapshot_weights = weights;
  reports_setup = data.rows + 3.0 * data.inputs <= 2 * kMostSnapshotFloats / settings.folds;
  if (search) sizes = sizes_below(neurons, static_cast<int>(settings.hidden.size()));
}

}  // namespace prunelab
