#pragma once

#include <optional>

#include "trainer/trainer.hpp"

namespace prunelab {

/// Ends a phase early: when the network is down to `keep_neurons`, or when the cost of the watched rows has
/// not fallen for `patience` epochs.
class StoppingRule {
 public:
  explicit StoppingRule(const Settings& settings) : settings_(settings) {}

  /// The next step, after the current one, at which `stops` must be asked.
  [[nodiscard]] std::int64_t next_look(const Trainer& trainer) const;

  /// Whether the phase ends here. If patience ran out, the trainer goes back to its best state.
  bool stops(Trainer& trainer, Pool& pool);

  void begin_phase() { best_.reset(); }

 private:
  const Settings& settings_;
  std::optional<TrainerState> best_;
  double best_cost_ = 0;
};

}  // namespace prunelab
