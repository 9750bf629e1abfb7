#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "kernels/matrix.hpp"
#include "kernels/random.hpp"

namespace prunelab {

/// One number for each weight of a network. Layer l is a matrix of (1 + inputs) rows and one column for each
/// of its neurons. Row 0 holds the biases, and row 1 + j the outgoing weights of neuron j of the layer below.
using Layers = std::vector<Matrix>;

/// All zeros. `widths` runs from the inputs to the outputs.
Layers layers_of(std::span<const int> widths);

/// The weights and biases of such layers.
int count_weights(std::span<const int> widths);

/// Keeps only the listed neurons of a hidden layer: their columns in it, and their rows in the next.
void keep_neurons(Layers& layers, int hidden_layer, std::span<const int> kept);

/// A feedforward network whose hidden neurons can be removed.
struct Network {
  Layers layers;
  /// For each hidden layer, the position that each remaining neuron had at the start.
  std::vector<std::vector<int>> ids;

  Network(std::span<const int> widths, std::string_view init, Random random);

  /// From trained weights, for prediction.
  explicit Network(Layers trained) : layers(std::move(trained)) {}

  [[nodiscard]] int depth() const { return static_cast<int>(layers.size()); }
  [[nodiscard]] int weight_count() const;
  [[nodiscard]] int hidden_neurons() const;
  /// Hidden layer -1 is the inputs.
  [[nodiscard]] float outgoing_norm(int hidden_layer, int neuron) const;
  /// Where the neuron that started at `id` now stands, or -1. Inputs and outputs never move.
  [[nodiscard]] int position_of(int hidden_layer, int id) const;

  void keep(int hidden_layer, std::span<const int> kept);
};

}  // namespace prunelab
