#pragma once

#include <vector>

#include "trainer/state.hpp"

namespace prunelab {

/// Zeroes the gradient of every weight that is zero, so that what was pruned stays pruned.
inline void hold_zeros(View weights, View gradient) {
  for_each_pack([](Pack w, Pack& g) { g = w == 0.0F ? Pack{} : g; }, weights, gradient);
}

/// Takes dead neurons out of the weights, the optimizer's moments and the gradient.
class Pruner {
 public:
  explicit Pruner(const Network& network);

  /// Removes the neurons whose outgoing weights are all zero now, and were at the last call too. Early in
  /// training a healthy neuron can pass through zero, and it would never come back once removed.
  void remove_silent(TrainerState& state, Layers& gradient);

  /// Removes the neurons whose outgoing norm is at or under the threshold.
  void remove_weak(TrainerState& state, Layers& gradient, float threshold);

 private:
  template <typename Survives>
  void remove(TrainerState& state, Layers& gradient, Survives survives);

  std::vector<int> kept_;
};

}  // namespace prunelab
