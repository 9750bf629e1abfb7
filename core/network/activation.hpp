#pragma once

#include <string_view>

#include "kernels/view.hpp"

namespace prunelab {

/// What a hidden neuron does to its weighted sum, applied to a whole layer of a batch.
struct Activation {
  /// Replaces each z by f(z).
  void (*apply)(View sums);
  /// Multiplies each delta by f'(z), which every activation here can tell from its output f(z).
  void (*chain)(View deltas, View outputs);
};

Activation activation_named(std::string_view name);

}  // namespace prunelab
