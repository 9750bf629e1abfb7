#pragma once

#include <string_view>

#include "kernels/view.hpp"

namespace prunelab {

/// What a hidden neuron does to its weighted sum, for a whole layer of a batch: it replaces each z by f(z),
/// and writes f'(z) to `slopes` for the way back.
using Activation = void (*)(View sums, View slopes);

Activation activation_named(std::string_view name);

}  // namespace prunelab
