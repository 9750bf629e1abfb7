#include "experiment/path_job.hpp"

#include <algorithm>

namespace prunelab {

std::int64_t PathJob::next_look() const {
  const TrainerState& state = trainer_.state();
  if (state.phase == Phase::kRefit) return trainer_.phase_steps();
  if (!looked_) return state.step;
  return std::min(moment_step(), (state.step / kPruneInterval + 1) * kPruneInterval);
}

/// A size that the path never reaches gets the network at the path's end.
bool PathJob::has_reached_next_size() const {
  const TrainerState& state = trainer_.state();
  return points_ < schedule_.sizes.size() &&
         (state.network.hidden_neurons() <= schedule_.sizes[points_] || state.step == trainer_.phase_steps());
}

void PathJob::look(Pool& pool) {
  if (trainer_.state().phase == Phase::kRefit) {
    add_point(pool);
    return;
  }
  if (has_reached_next_size()) {
    junction_ = trainer_.state();
    point_.epoch = trainer_.epoch();
    point_.lambda = lambda_at(settings_, point_.epoch);
    trainer_.finish_training();
    if (settings_.refit_epochs > 0) {
      trainer_.begin_refit();
    } else {
      add_point(pool);
    }
    return;
  }

  looked_ = true;
  const bool done = points_ == schedule_.sizes.size();
  if (!done && trainer_.state().step != moment_step()) return;
  const Metrics metrics = trainer_.measure(pool, schedule_.extent(false));
  record(metrics);
  while (done && !finished()) record(metrics);
}

void PathJob::add_point(Pool& pool) {
  point_.metrics = trainer_.measure(pool, schedule_.extent(true));
  if (has_diverged(point_.metrics)) report_.diverged_at = point_.epoch;
  trainer_.restore(junction_);
  looked_ = false;
  // Neurons that die together pass several sizes at once.
  for (; has_reached_next_size(); ++points_) report_.points.push_back(point_);
}

}  // namespace prunelab
