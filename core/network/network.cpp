#include "network/network.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace prunelab {

Layers layers_of(std::span<const int> widths) {
  Layers layers;
  for (std::size_t l = 1; l < widths.size(); ++l) layers.emplace_back(1 + widths[l - 1], widths[l]);
  return layers;
}

int count_weights(std::span<const int> widths) {
  int count = 0;
  for (std::size_t l = 1; l < widths.size(); ++l) count += (1 + widths[l - 1]) * widths[l];
  return count;
}

void keep_neurons(Layers& layers, int hidden_layer, std::span<const int> kept) {
  layers[hidden_layer].keep_cols(kept);
  layers[hidden_layer + 1].keep_rows(kept, 1);
}

Network::Network(std::span<const int> widths, std::string_view init, Random random)
    : layers(layers_of(widths)) {
  const bool glorot = init == "glorot";
  for (Matrix& layer : layers) {
    const auto fan = static_cast<float>(layer.rows() - 1 + layer.cols());
    const float bound = glorot ? std::sqrt(6.0F / fan) : 0.5F;
    for (int row = glorot ? 1 : 0; row < layer.rows(); ++row) {
      for (int col = 0; col < layer.cols(); ++col) layer(row, col) = bound * random.symmetric();
    }
  }
  for (int l = 0; l + 1 < depth(); ++l) {
    std::vector<int>& layer_ids = ids.emplace_back(layers[l].cols());
    std::iota(layer_ids.begin(), layer_ids.end(), 0);
  }
}

int Network::weight_count() const {
  int count = 0;
  for (const Matrix& layer : layers) count += layer.rows() * layer.cols();
  return count;
}

int Network::hidden_neurons() const {
  int count = 0;
  for (int l = 0; l + 1 < depth(); ++l) count += layers[l].cols();
  return count;
}

int Network::position_of(int hidden_layer, int id) const {
  if (hidden_layer < 0 || hidden_layer + 1 == depth()) return id;
  const auto found = std::ranges::find(ids[hidden_layer], id);
  return found == ids[hidden_layer].end() ? -1 : static_cast<int>(found - ids[hidden_layer].begin());
}

float Network::outgoing_norm(int hidden_layer, int neuron) const {
  return row_array(layers[hidden_layer + 1].view(), 1 + neuron).matrix().norm();
}

void Network::keep(int hidden_layer, std::span<const int> kept) {
  keep_neurons(layers, hidden_layer, kept);
  std::vector<int>& layer_ids = ids[hidden_layer];
  for (std::size_t i = 0; i < kept.size(); ++i) layer_ids[i] = layer_ids[kept[i]];
  layer_ids.resize(kept.size());
}

}  // namespace prunelab
