#include "trainer/stopping.hpp"

#include <algorithm>

namespace prunelab {

std::int64_t StoppingRule::next_look(const Trainer& trainer) const {
  const auto next_multiple = [&](int interval) { return (trainer.state().step / interval + 1) * interval; };
  std::int64_t step = std::numeric_limits<std::int64_t>::max();
  if (settings_.keep_neurons > 0) step = next_multiple(kPruneInterval);
  if (settings_.patience > 0) step = std::min(step, next_multiple(trainer.steps_per_epoch()));
  return step;
}

bool StoppingRule::stops(Trainer& trainer, Pool& pool) {
  const TrainerState& state = trainer.state();
  if (settings_.keep_neurons > 0 && state.phase == Phase::kTrain &&
      state.network.hidden_neurons() <= settings_.keep_neurons) {
    return true;
  }
  if (settings_.patience == 0 || state.step % trainer.steps_per_epoch() != 0) return false;

  const double cost = trainer.watched_cost(pool);
  if (!best_ || cost < best_cost_) {
    best_ = state;
    best_cost_ = cost;
  }
  const bool out_of_patience =
      state.step - best_->step >= std::int64_t{settings_.patience} * trainer.steps_per_epoch();
  if (!out_of_patience && state.step < trainer.phase_steps()) return false;
  trainer.restore(*best_);
  return true;
}

}  // namespace prunelab
