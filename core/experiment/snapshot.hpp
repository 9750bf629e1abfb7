#pragma once

#include <span>

#include "network/network.hpp"

namespace prunelab {

// Both write each value where it stood before any pruning, and leave the places of removed neurons alone.
// `widths` are those of the network at the start.

/// The outgoing norm of each hidden neuron, layer after layer.
void write_norms(const Network& network, std::span<const int> widths, std::span<float> norms);

/// Layer after layer, a matrix of (inputs + 1) rows by outputs, with the biases last.
void write_weights(const Network& network, std::span<const int> widths, std::span<float> weights);

}  // namespace prunelab
