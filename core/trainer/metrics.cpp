#include "trainer/metrics.hpp"

#include <algorithm>

namespace prunelab {

void Score::add(View outputs, View targets) {
  for (int row = 0; row < outputs.rows; ++row) {
    const std::span<const float> z(outputs.row(row), outputs.cols);
    const std::span<const float> t(targets.row(row), targets.cols);
    cost_sum_ += cost_.value(z, t);
    if (real_targets_) {
      target_sum_ += t[0];
      target_squares_ += double{t[0]} * t[0];
    } else {
      right_ += t[std::ranges::max_element(z) - z.begin()] == cost_.target(true) ? 1 : 0;
    }
  }
  samples_ += outputs.rows;
}

double Score::accuracy() const {
  if (!real_targets_) return right_ / samples_;
  const double spread = target_squares_ - target_sum_ * target_sum_ / samples_;
  return spread > 0 ? 1 - 2 * cost_sum_ / spread : 0;
}

void count_pruned(const Network& network, std::span<const int> widths, float threshold, Metrics& metrics) {
  for (int l = 0; l < network.depth(); ++l) {
    const Matrix& weights = network.layers[l];
    const auto surviving_weights = (flat(weights.view()).abs() > threshold).count();
    metrics.pruned_weights += (1.0 + widths[l]) * widths[l + 1] - static_cast<double>(surviving_weights);
    if (l + 1 == network.depth()) break;
    int surviving = 0;
    for (int neuron = 0; neuron < weights.cols(); ++neuron) {
      surviving += network.outgoing_norm(l, neuron) > threshold ? 1 : 0;
    }
    metrics.surviving_neurons += surviving;
    metrics.pruned_neurons += widths[l + 1] - surviving;
  }
}

}  // namespace prunelab
