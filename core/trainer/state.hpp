#pragma once

#include <cstdint>
#include <vector>

#include "network/network.hpp"

namespace prunelab {

enum class Phase : std::uint8_t { kTrain, kRefit };

/// All that changes in training. A trainer given a copy carries on to the same bits.
struct TrainerState {
  Network network;
  /// What the optimizer remembers about each weight.
  std::vector<Layers> moments;
  /// For each hidden neuron, by its id: whether it had no outgoing weight at the last look.
  std::vector<std::vector<bool>> was_silent;
  Phase phase = Phase::kTrain;
  /// The steps taken in this phase.
  std::int64_t step = 0;
};

}  // namespace prunelab
