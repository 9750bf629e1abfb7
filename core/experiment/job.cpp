#include "experiment/job.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "experiment/snapshot.hpp"

namespace prunelab {
namespace {

/// A cost this many times its first value counts as divergence, even before it overflows.
constexpr double kBlowUp = 1e6;

Trainer trainer_for(const Dataset& data, const Settings& settings, int index) {
  const std::uint32_t seed = settings.seed + index / settings.folds;
  const int fold = index % settings.folds;
  return {data, settings, make_split(data, settings, seed, fold), seed, fold};
}

}  // namespace

Job::Job(const Dataset& data, const Settings& settings, const Schedule& schedule, int index)
    : settings_(settings),
      schedule_(schedule),
      widths_(widths_for(data, settings)),
      trainer_(trainer_for(data, settings, index)),
      checkpoint_(trainer_.state()) {
  report_.job = index;
}

double Job::bytes_for(const Dataset& data, const Settings& settings) {
  constexpr double kCopies = 8;  // Weights and two moments, twice with the checkpoint; gradient; report.
  const std::vector<int> widths = widths_for(data, settings);
  const double slots = Backprop::slots_for(widths);
  const double row = padded(kLanes + data.inputs + data.outputs());
  double floats =
      std::min(data.rows * row, 2.0 * Feed::kMostPreparedFloats) + 3 * slots * row + 6.0 * data.rows;
  for (std::size_t l = 1; l < widths.size(); ++l) {
    floats += (kCopies * (1.0 + widths[l - 1]) + 2 * slots) * padded(widths[l]);
  }
  return floats * sizeof(float);
}

void Job::advance(Clock::time_point deadline, Pool& pool) {
  // Reading the clock costs as much as a small step, so small steps go in bursts.
  constexpr double kBurstWork = 2e6;
  constexpr double kStepOverhead = 4000;
  while (!finished()) {
    const double work =
        (trainer_.batch_size() + 4.0) * trainer_.state().network.weight_count() + kStepOverhead;
    const std::int64_t burst = retracing_ ? 1 : 1 + static_cast<std::int64_t>(kBurstWork / work);
    const std::int64_t due = step_of(schedule_.moments[recorded_]);
    const std::int64_t stop = std::min(due, trainer_.state().step + burst);
    while (trainer_.state().step < stop) trainer_.step(pool);
    if (stop == due || retracing_) check(pool);
    if (Clock::now() >= deadline) return;
  }
}

/// Measures the network, and records a frame if one is due.
void Job::check(Pool& pool) {
  const Moment& moment = schedule_.moments[recorded_];
  const bool due = trainer_.state().step == step_of(moment);
  const bool last = due && moment.ends_phase;
  if (last && moment.phase == Phase::kTrain) trainer_.finish_training();
  const Metrics metrics = trainer_.measure(pool, schedule_.extent(last));

  if (has_diverged(metrics)) {
    trainer_.restore(checkpoint_);
    if (std::exchange(retracing_, true) || recorded_ == 0) give_up(pool);
    return;
  }
  if (recorded_ == 0) cost_limit_ = kBlowUp * std::max(1.0, metrics.train_cost);
  if (due) record(metrics);
  if (finished()) return;
  if (last) trainer_.begin_refit();
  checkpoint_ = trainer_.state();
}

bool Job::has_diverged(const Metrics& metrics) const {
  const auto finite = [](const Matrix& layer) { return std::isfinite(flat(layer.view()).square().sum()); };
  return !(metrics.train_cost <= cost_limit_) || !std::isfinite(metrics.gradient_norm) ||
         !std::ranges::all_of(trainer_.state().network.layers, finite);
}

/// The last finite state stands in for every frame that is left.
void Job::give_up(Pool& pool) {
  report_.diverged_at = epoch();
  const Metrics metrics = trainer_.measure(pool, schedule_.extent(true));
  while (!finished()) record(metrics);
}

void Job::record(const Metrics& metrics) {
  const Network& network = trainer_.state().network;
  report_.frames.push_back(metrics);
  if (report_.job < settings_.folds) {
    const std::size_t floats = schedule_.snapshot_norms + schedule_.snapshot_weights;
    report_.snapshots.resize(report_.snapshots.size() + floats);
    const std::span snapshot = std::span(report_.snapshots).last(floats);
    if (schedule_.snapshot_norms > 0) write_norms(network, widths_, snapshot);
    if (schedule_.snapshot_weights > 0)
      write_weights(network, widths_, snapshot.last(schedule_.snapshot_weights));
  }
  ++recorded_;
  if (finished()) report_.network = network;
}

double Job::epoch() const {
  const TrainerState& state = trainer_.state();
  const double start = state.phase == Phase::kRefit ? settings_.epochs : 0;
  return start + static_cast<double>(state.step) / trainer_.steps_per_epoch();
}

std::int64_t Job::step_of(const Moment& moment) const {
  const double start = moment.phase == Phase::kRefit ? settings_.epochs : 0;
  return std::llround((moment.epoch - start) * trainer_.steps_per_epoch());
}

double Job::progress() const { return finished() ? 1 : epoch() / schedule_.moments.back().epoch; }

Report Job::take_report() {
  Report fresh;
  fresh.job = report_.job;
  return std::exchange(report_, std::move(fresh));
}

}  // namespace prunelab
