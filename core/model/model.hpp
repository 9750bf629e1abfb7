#pragma once

#include <string>
#include <vector>

#include "data/scaler.hpp"
#include "network/network.hpp"

namespace prunelab {

/// A trained network, with all that it needs to answer for new rows.
struct Model {
  Network network;
  Scaler scaler;
  std::string activation;
  /// softmax or sigmoid, for a score of each class; linear, for a real value in the target's own units.
  std::string output;
};

/// Each holds row after row.
struct Prediction {
  std::vector<float> outputs;
  /// The activations of all hidden neurons, layer after layer, if they were asked for.
  std::vector<float> hidden;
};

Prediction predict(const Model& model, const Dataset& rows, bool with_hidden);

}  // namespace prunelab
