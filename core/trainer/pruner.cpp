#include "trainer/pruner.hpp"

#include <algorithm>

namespace prunelab {

Pruner::Pruner(const Network& network) {
  for (const std::vector<int>& ids : network.ids) kept_.reserve(ids.size());
}

/// From the outputs down, as a removal can leave neurons of the layer below with nowhere to send.
template <typename Survives>
void Pruner::remove(TrainerState& state, Layers& gradient, Survives survives) {
  Network& network = state.network;
  for (int layer = network.depth() - 2; layer >= 0; --layer) {
    const int width = network.layers[layer].cols();
    kept_.clear();
    for (int neuron = 0; neuron < width; ++neuron) {
      if (survives(layer, neuron)) kept_.push_back(neuron);
    }
    if (std::ssize(kept_) == width) continue;
    network.keep(layer, kept_);
    keep_neurons(gradient, layer, kept_);
    for (Layers& moment : state.moments) keep_neurons(moment, layer, kept_);
  }
}

void Pruner::remove_silent(TrainerState& state, Layers& gradient) {
  remove(state, gradient, [&](int layer, int neuron) {
    const View next = state.network.layers[layer + 1].view();
    const bool silent =
        std::all_of(next.row(1 + neuron), next.row(2 + neuron), [](float w) { return w == 0; });
    auto was_silent = state.was_silent[layer][state.network.ids[layer][neuron]];
    const bool dead = silent && was_silent;
    was_silent = silent;
    return !dead;
  });
}

void Pruner::remove_weak(TrainerState& state, Layers& gradient, float threshold) {
  remove(state, gradient,
         [&](int layer, int neuron) { return !(state.network.outgoing_norm(layer, neuron) <= threshold); });
}

}  // namespace prunelab
