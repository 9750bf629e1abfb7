#pragma once

// The textbook's formulas in plain loops and double precision. They call nothing in the core.

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "data/dataset.hpp"
#include "network/network.hpp"
#include "settings.hpp"

namespace prunelab::test::reference {

using Row = std::vector<double>;
/// Layer, row, column. Row 0 holds the biases.
using Weights = std::vector<std::vector<Row>>;

inline Weights copy_of(const Layers& layers) {
  Weights weights;
  for (const Matrix& layer : layers) {
    std::vector<Row>& rows = weights.emplace_back();
    for (int row = 0; row < layer.rows(); ++row) {
      rows.emplace_back(layer.view().row(row), layer.view().row(row) + layer.cols());
    }
  }
  return weights;
}

inline double logistic(double z) { return 1 / (1 + std::exp(-z)); }

inline double activate(const std::string& activation, double z) {
  if (activation == "sigmoid") return logistic(z);
  if (activation == "tanh") return std::tanh(z);
  return activation == "relu" ? std::max(z, 0.0) : z;
}

/// The last layer's sums for one unscaled row.
inline Row outputs(const Weights& weights, const Settings& settings, const Dataset& data, int row) {
  const float* inputs = &data.floats[static_cast<std::size_t>(row) * data.inputs];
  Row signal(inputs, inputs + data.inputs);
  for (const std::vector<Row>& layer : weights) {
    Row sums = layer[0];
    for (std::size_t to = 0; to < sums.size(); ++to) {
      for (std::size_t from = 0; from < signal.size(); ++from) sums[to] += signal[from] * layer[1 + from][to];
      if (&layer != &weights.back()) sums[to] = activate(settings.activation, sums[to]);
    }
    signal = std::move(sums);
  }
  return signal;
}

inline double cost(const Settings& settings, const Row& z, std::size_t label) {
  double sum = 0;
  if (settings.cost == "cross-entropy") {
    for (const double each : z) sum += std::exp(each);
    return std::log(sum) - z[label];
  }
  for (std::size_t k = 0; k < z.size(); ++k) {
    const double soft = k == label ? settings.target_high : settings.target_low;
    const double error = settings.cost == "squared" ? logistic(z[k]) - (k == label ? 1 : 0)
                                                    : z[k] - std::log(soft / (1 - soft));
    sum += error * error / 2;
  }
  return sum;
}

inline double mean_cost(const Weights& weights, const Settings& settings, const Dataset& data,
                        const std::vector<int>& rows) {
  double sum = 0;
  for (const int row : rows) {
    sum += cost(settings, outputs(weights, settings, data, row), static_cast<std::size_t>(data.targets[row]));
  }
  return sum / static_cast<double>(rows.size());
}

/// R of one row of weights, which is a group unless it belongs to an input.
inline double row_penalty(const Settings& settings, const Row& row, bool is_group) {
  double squares = 0;
  double sizes = 0;
  double roots = 0;
  for (const double w : row) {
    squares += w * w;
    sizes += std::abs(w);
    roots += std::sqrt(std::abs(w));
  }
  const double norm = is_group ? std::sqrt(squares) : 0;
  if (settings.penalty == "l2") return squares / 2;
  if (settings.penalty == "lasso") return sizes;
  if (settings.penalty == "l-half") return roots;
  if (settings.penalty == "group-lasso") return norm;
  return settings.alpha * sizes + (1 - settings.alpha) * norm;
}

/// lambda * R(W)
inline double penalty(const Weights& weights, const Settings& settings) {
  if (settings.penalty == "none") return 0;
  double sum = 0;
  for (std::size_t layer = 0; layer < weights.size(); ++layer) {
    for (std::size_t row = settings.penalize_bias ? 0 : 1; row < weights[layer].size(); ++row) {
      sum += row_penalty(settings, weights[layer][row], layer > 0);
      if (layer + 1 == weights.size()) continue;
      for (const double w : weights[layer][row]) sum += settings.incoming_l2 * w * w / 2;
    }
  }
  return settings.lambda * sum;
}

/// The central difference of `objective` in each weight, in the order of `values_of`.
template <typename Objective>
Row finite_differences(Weights weights, Objective objective) {
  constexpr double kStep = 1e-7;
  Row slopes;
  for (std::vector<Row>& layer : weights) {
    for (Row& row : layer) {
      for (double& w : row) {
        const double centre = w;
        w = centre + kStep;
        const double above = objective(weights);
        w = centre - kStep;
        slopes.push_back((above - objective(weights)) / (2 * kStep));
        w = centre;
      }
    }
  }
  return slopes;
}

}  // namespace prunelab::test::reference
