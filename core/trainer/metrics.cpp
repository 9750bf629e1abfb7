#include "trainer/metrics.hpp"

#include <algorithm>
#include <numeric>

namespace prunelab {

void Score::add(View outputs, View targets) {
  for (int row = 0; row < outputs.rows; ++row) {
    const std::span<const float> z(outputs.row(row), outputs.cols);
    const std::span<const float> t(targets.row(row), targets.cols);
    cost_sum_ += cost_.value(z, t);
    output_cost_sum_ += cost_.value_after_sigmoid(z, t);
    if (seen_.empty()) {
      target_sum_ += t[0];
      target_squares_ += double{t[0]} * t[0];
    } else {
      const auto own = std::ranges::max_element(t) - t.begin();
      ++seen_[own];
      right_[own] += std::ranges::max_element(z) - z.begin() == own ? 1 : 0;
    }
  }
  samples_ += outputs.rows;
}

double Score::accuracy() const {
  if (!seen_.empty()) return std::reduce(right_.begin(), right_.end()) / samples_;
  const double spread = target_squares_ - target_sum_ * target_sum_ / samples_;
  return spread > 0 ? 1 - 2 * cost_sum_ / spread : 0;
}

double Score::balanced_accuracy() const {
  double sum = 0;
  int classes = 0;
  for (std::size_t k = 0; k < seen_.size(); ++k) {
    if (seen_[k] == 0) continue;
    sum += static_cast<double>(right_[k]) / seen_[k];
    ++classes;
  }
  return sum / std::max(classes, 1);
}

namespace {

int weights_over(const Matrix& layer, float threshold) {
  Bits count{};
  // A comparison gives -1 where it holds.
  for_each_pack([&](Pack w) { count -= std::bit_cast<Bits>(abs(w) > threshold); }, layer.view());
  return static_cast<int>(count[0] + count[1] + count[2] + count[3]);
}

/// Of the neurons or inputs that feed a layer.
int senders_over(const Network& network, int layer, float threshold) {
  int count = 0;
  for (int j = 0; j + 1 < network.layers[layer].rows(); ++j) {
    count += network.outgoing_norm(layer - 1, j) > threshold ? 1 : 0;
  }
  return count;
}

}  // namespace

void count_pruned(const Network& network, std::span<const int> widths, float threshold, Metrics& metrics) {
  metrics.pruned_weights = count_weights(widths);
  for (const Matrix& layer : network.layers) metrics.pruned_weights -= weights_over(layer, threshold);
  metrics.surviving_inputs = senders_over(network, 0, threshold);
  for (int l = 1; l < network.depth(); ++l) {
    const int surviving = senders_over(network, l, threshold);
    metrics.surviving_neurons += surviving;
    metrics.pruned_neurons += widths[l] - surviving;
  }
}

PaperFigures count_as_the_paper(const Network& network, std::span<const int> widths, float threshold) {
  Metrics counts;
  count_pruned(network, widths, threshold, counts);
  PaperFigures figures{.small_weights = counts.pruned_weights, .weak_units = counts.pruned_neurons};
  for (int l = 1; l < network.depth(); ++l) {
    figures.weak_units += row_array(network.layers[l].view(), 0).matrix().norm() > threshold ? 0 : 1;
  }
  return figures;
}

}  // namespace prunelab
