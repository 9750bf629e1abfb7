#include "network/pass.hpp"

namespace prunelab {

Pass::Pass(const Network& network, Activation activation, int slots) : activation_(activation) {
  for (const Matrix& layer : network.layers) {
    signals_.emplace_back(slots, layer.cols());
    slopes_.emplace_back(slots, layer.cols());
    deltas_.emplace_back(slots, layer.cols());
  }
}

View Pass::forward(const Network& network, const Samples& samples, int slot) {
  View below = samples.inputs;
  for (int l = 0; l < network.depth(); ++l) {
    const Matrix& weights = network.layers[l];
    const View sums = signals_[l].view(slot, samples.count(), weights.cols());
    multiply({.out = sums,
              .left = with_bias(below),
              .right = factor(weights.view()),
              .depth = weights.rows(),
              .mostly_zeros = l == 0 && samples.mostly_zeros});
    if (l + 1 < network.depth()) activation_(sums, slopes_[l].view().slice(slot, sums.rows));
    below = sums;
  }
  return below;
}

void Pass::backward(const Network& network, int slot, int count) {
  for (int l = network.depth() - 1; l > 0; --l) {
    const View weights = network.layers[l].view();
    const int width = weights.rows - 1;
    const View below = deltas(l - 1, slot, count, width);
    multiply({.out = below,
              .left = factor(deltas(l, slot, count, weights.cols)),
              .right = factor(weights.slice(1, width)).transpose(),
              .depth = weights.cols,
              .weighting = slopes_[l - 1].view().slice(slot, count)});
  }
}

void Pass::gradient(const Samples& samples, int layer, int first_row, View rows, bool accumulate) const {
  const View below = layer == 0 ? samples.inputs : signals_[layer - 1].view(0, samples.count(), 0);
  multiply({.out = rows,
            .left = with_bias(below).transpose().from(first_row, 0),
            .right = factor(deltas_[layer].view()),
            .depth = samples.count(),
            .accumulate = accumulate,
            .mostly_zeros = layer == 0 && samples.mostly_zeros});
}

View Pass::outputs(const Network& network, int layer, int count) const {
  return signals_[layer].view(0, count, network.layers[layer].cols());
}

View Pass::output_deltas(const Network& network, int slot, int count) const {
  return deltas(network.depth() - 1, slot, count, network.layers.back().cols());
}

View Pass::deltas(int layer, int slot, int count, int width) const {
  View view = deltas_[layer].view().slice(slot, count);
  view.cols = width;
  return view;
}

}  // namespace prunelab
