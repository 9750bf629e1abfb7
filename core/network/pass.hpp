#pragma once

#include <vector>

#include "network/activation.hpp"
#include "network/network.hpp"
#include "network/signals.hpp"

namespace prunelab {

/// Some rows of data, scaled and ready for the network.
struct Samples {
  /// A view of some `Signals`.
  View inputs;
  View targets;
  bool mostly_zeros = false;

  [[nodiscard]] int count() const { return inputs.rows; }
  [[nodiscard]] Samples slice(int first, int rows) const {
    return {inputs.slice(first, rows), targets.slice(first, rows), mostly_zeros};
  }
};

/// Backpropagation, and the buffers that it needs. Samples do not interact until their gradients are added
/// up, so threads can take different `slot`s, the rows of these buffers, through `forward` and `backward`.
class Pass {
 public:
  Pass(const Network& network, Activation activation, int slots);

  /// a_l = f([1, a_(l-1)] W_l). Returns the last layer's sums z, with no activation.
  View forward(const Network& network, const Samples& samples, int slot);

  /// Where the cost puts dE/dz before `backward`.
  [[nodiscard]] View output_deltas(const Network& network, int slot, int count) const;

  /// delta_(l-1) = (delta_l W_l^T) * f'(z_(l-1))
  void backward(const Network& network, int slot, int count);

  /// Some rows of dE/dW_l = [1, a_(l-1)]^T delta_l, over the samples that fill the first slots.
  void gradient(const Samples& samples, int layer, int first_row, View rows, bool accumulate) const;

  /// What a layer gave for the samples in the first slots: activations, or for the last layer z.
  [[nodiscard]] View outputs(const Network& network, int layer, int count) const;

 private:
  [[nodiscard]] View deltas(int layer, int slot, int count, int width) const;

  Activation activation_;
  std::vector<Signals> signals_;
  std::vector<Matrix> slopes_;
  std::vector<Matrix> deltas_;
};

}  // namespace prunelab
