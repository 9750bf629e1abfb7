#include "experiment/train_job.hpp"

#include <algorithm>

namespace prunelab {

std::int64_t TrainJob::next_look() const {
  if (phase_is_new_) return 0;
  return std::min(moment_step(), retracing_ ? trainer_.state().step + 1 : rule_.next_look(trainer_));
}

void TrainJob::look(Pool& pool) {
  phase_is_new_ = false;
  const Phase phase = trainer_.state().phase;
  const bool due = trainer_.state().step == moment_step();
  const bool stopped = rule_.stops(trainer_, pool);
  const bool last = stopped || (due && moment().ends_phase);
  if (!due && !last && !retracing_) return;

  if (last && phase == Phase::kTrain) {
    if (stopped) report_.stopped_at = trainer_.epoch();
    if (settings_.update == "subgradient") {
      report_.paper_figures = trainer_.paper_figures(pool, schedule_.sample_rows);
    }
    trainer_.finish_training();
  }
  const Metrics metrics = trainer_.measure(pool, schedule_.extent(last));
  if (has_diverged(metrics)) {
    const bool took_no_step = trainer_.state().step == checkpoint_.step;
    trainer_.restore(checkpoint_);
    if (std::exchange(retracing_, true) || took_no_step) give_up(pool);
    return;
  }

  if (last) {
    // A phase that ended early keeps its last state for the frames that it has left.
    while (!finished() && moment().phase == phase) record(metrics);
    if (finished()) return;
    trainer_.begin_refit();
    rule_.begin_phase();
    phase_is_new_ = true;
  } else if (due) {
    record(metrics);
  }
  checkpoint_ = trainer_.state();
}

/// The last finite state stands in for every frame that is left.
void TrainJob::give_up(Pool& pool) {
  report_.diverged_at = trainer_.epoch();
  const Metrics metrics = trainer_.measure(pool, schedule_.extent(true));
  while (!finished()) record(metrics);
}

}  // namespace prunelab
