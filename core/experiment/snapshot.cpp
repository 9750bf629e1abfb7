#include "experiment/snapshot.hpp"

namespace prunelab {

void write_norms(const Network& network, std::span<const int> widths, std::span<float> norms) {
  for (int l = 0; l + 1 < network.depth(); ++l) {
    for (int neuron = 0; neuron < network.layers[l].cols(); ++neuron) {
      norms[network.ids[l][neuron]] = network.outgoing_norm(l, neuron);
    }
    norms = norms.subspan(widths[l + 1]);
  }
}

void write_weights(const Network& network, std::span<const int> widths, std::span<float> weights) {
  const auto id = [&](int hidden_layer, int neuron) {
    return hidden_layer >= 0 && hidden_layer + 1 < network.depth() ? network.ids[hidden_layer][neuron]
                                                                   : neuron;
  };
  for (int l = 0; l < network.depth(); ++l) {
    const Matrix& layer = network.layers[l];
    const std::size_t cols = widths[l + 1];
    for (int row = 0; row < layer.rows(); ++row) {
      const int from = row == 0 ? widths[l] : id(l - 1, row - 1);
      for (int col = 0; col < layer.cols(); ++col) weights[from * cols + id(l, col)] = layer(row, col);
    }
    weights = weights.subspan((widths[l] + 1) * cols);
  }
}

}  // namespace prunelab
