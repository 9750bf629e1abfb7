#pragma once

#include <span>
#include <vector>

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
  double surviving_inputs = 0;
  /// The mean, over the classes among the held-out rows, of the share of each that is right.
  double balanced_accuracy = 0;
  /// For a real-valued target, in its own units.
  double train_rmse = 0;
  double test_rmse = 0;
  /// Under the contraction cost, the training error after the output sigmoid.
  double output_cost = 0;
};

/// The group Lasso paper's figures, which it takes before any neuron is removed.
struct PaperFigures {
  /// The weights at or under the threshold.
  double small_weights = 0;
  /// The hidden units whose outgoing norm is at or under it, bias units included.
  double weak_units = 0;
  double gradient_norm = 0;
};

/// Adds up the cost and the right answers over windows of samples.
class Score {
 public:
  /// 0 classes is a real-valued target.
  Score(const Cost& cost, int classes) : cost_(cost), seen_(classes), right_(classes) {}

  void add(View outputs, View targets);

  [[nodiscard]] double mean_cost() const { return cost_sum_ / samples_; }
  [[nodiscard]] double mean_output_cost() const { return output_cost_sum_ / samples_; }
  [[nodiscard]] double accuracy() const;
  [[nodiscard]] double balanced_accuracy() const;

 private:
  const Cost& cost_;
  /// By class.
  std::vector<int> seen_;
  std::vector<int> right_;
  double samples_ = 0;
  double cost_sum_ = 0;
  double output_cost_sum_ = 0;
  double target_sum_ = 0;
  double target_squares_ = 0;
};

/// Fills in the counts. A neuron is pruned when its outgoing norm is at or under the threshold, and a
/// weight when its size is or when its neuron was removed. `widths` are those of the network at the start.
void count_pruned(const Network& network, std::span<const int> widths, float threshold, Metrics& metrics);

/// All but the gradient norm.
PaperFigures count_as_the_paper(const Network& network, std::span<const int> widths, float threshold);

}  // namespace prunelab
