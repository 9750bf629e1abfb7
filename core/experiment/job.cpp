#include "experiment/job.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "experiment/path_job.hpp"
#include "experiment/snapshot.hpp"
#include "experiment/train_job.hpp"

namespace prunelab {

JobKey::JobKey(const Settings& settings, int index) : on_show(index < settings.folds) {
  const int outer_jobs = settings.folds * settings.repeats;
  if (index >= outer_jobs) {
    inner = (index - outer_jobs) % settings.folds;
    index = (index - outer_jobs) / settings.folds;
  }
  seed = settings.seed + index / settings.folds;
  fold = index % settings.folds;
}

int job_count(const Settings& settings) {
  return settings.folds * settings.repeats * (settings.task == "prune" ? 1 + settings.folds : 1);
}

std::unique_ptr<Job> Job::create(const Dataset& data, const Settings& settings, const Schedule& schedule,
                                 int index) {
  const JobKey key(settings, index);
  Start start{data,  settings, schedule,
              index, key,      make_split(data, settings, key.seed, key.fold, key.inner)};
  if (settings.task == "prune") return std::make_unique<PathJob>(std::move(start));
  return std::make_unique<TrainJob>(std::move(start));
}

Job::Job(Start start)
    : settings_(start.settings),
      schedule_(start.schedule),
      trainer_(start.data, settings_, start.split, start.key.seed,
               start.key.fold + settings_.folds * (start.key.inner + 1)),
      widths_(widths_for(start.data, settings_)),
      on_show_(start.key.on_show) {
  report_.job = start.index;
  if (on_show_ && schedule_.reports_setup) report_.setup = {std::move(start.split), trainer_.scaler()};
}

double Job::bytes_for(const Dataset& data, const Settings& settings) {
  constexpr double kCopies = 8;  // Weights and two moments, twice with the checkpoint; gradient; report.
  const std::vector<int> widths = widths_for(data, settings);
  const double slots = Backprop::slots_for(widths);
  const double row = padded(kLanes + data.inputs + data.outputs());
  double floats =
      std::min(data.rows * row, 2.0 * Feed::kMostPreparedFloats) + 3 * slots * row + 6.0 * data.rows;
  for (std::size_t l = 1; l < widths.size(); ++l) {
    floats += (kCopies * (1.0 + widths[l - 1]) + 3 * slots) * padded(widths[l]);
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
    const std::int64_t due = next_look();
    const std::int64_t stop = std::min(due, trainer_.state().step + 1 + static_cast<int>(kBurstWork / work));
    while (trainer_.state().step < stop) trainer_.step(pool);
    if (stop == due) look(pool);
    if (Clock::now() >= deadline) return;
  }
}

std::int64_t Job::moment_step() const {
  const std::int64_t last = trainer_.phase_steps();
  return moment().ends_phase ? last : std::min(last, trainer_.step_at(moment().epoch));
}

bool Job::has_diverged(const Metrics& metrics) {
  constexpr double kBlowUp = 1e6;  // A cost this many times its first value need not overflow to count.
  if (!cost_limit_) cost_limit_ = kBlowUp * std::max(1.0, metrics.train_cost);
  const auto finite = [](const Matrix& layer) { return std::isfinite(flat(layer.view()).square().sum()); };
  return !std::isfinite(metrics.train_cost + metrics.gradient_norm) || metrics.train_cost > *cost_limit_ ||
         !std::ranges::all_of(trainer_.state().network.layers, finite);
}

void Job::record(const Metrics& metrics) {
  const Network& network = trainer_.state().network;
  report_.frames.push_back(metrics);
  ++recorded_;
  if (finished()) report_.network = network;
  if (!on_show_) return;

  const int weights = finished() ? schedule_.last_snapshot_weights : schedule_.snapshot_weights;
  const std::size_t floats = schedule_.snapshot_norms + weights;
  report_.snapshots.resize(report_.snapshots.size() + floats);
  const std::span snapshot = std::span(report_.snapshots).last(floats);
  if (schedule_.snapshot_norms > 0) write_norms(network, widths_, snapshot);
  if (weights > 0) write_weights(network, widths_, snapshot.last(weights));
}

double Job::progress() const {
  if (finished()) return 1;
  // A search's refits lie beyond the last moment, so there the next frame stands in for the trainer.
  return std::min(trainer_.epoch(), moment().epoch) / schedule_.moments.back().epoch;
}

Report Job::take_report() {
  Report fresh;
  fresh.job = report_.job;
  return std::exchange(report_, std::move(fresh));
}

}  // namespace prunelab
