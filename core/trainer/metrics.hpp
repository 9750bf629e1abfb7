#pragma once

#include <span>

#include "cost/cost.hpp"
#include "network/network.hpp"

namespace prunelab {

/// What is measured of one network. For a real-valued target, the accuracies are R^2.
struct Metrics {
  double train_cost = 0;
  double test_cost = 0;
  double train_accuracy = 0;
  double test_accuracy = 0;
  double gradient_norm = 0;
  double surviving_neurons = 0;
  double pruned_neurons = 0;
  double pruned_weights = 0;
};

/// Adds up the cost and the right answers over windows of samples.
class Score {
 public:
  Score(const Cost& cost, bool real_targets) : cost_(cost), real_targets_(real_targets) {}

  void add(View outputs, View targets);

  [[nodiscard]] double mean_cost() const { return cost_sum_ / samples_; }
  [[nodiscard]] double accuracy() const;

 private:
  const Cost& cost_;
  bool real_targets_;
  double samples_ = 0;
  double cost_sum_ = 0;
  double right_ = 0;
  double target_sum_ = 0;
  double target_squares_ = 0;
};

/// Fills in the three counts. A neuron is pruned when its outgoing norm is at or under the threshold, and a
/// weight when its size is or when its neuron was removed. `widths` are those of the network at the start.
void count_pruned(const Network& network, std::span<const int> widths, float threshold, Metrics& metrics);

}  // namespace prunelab
