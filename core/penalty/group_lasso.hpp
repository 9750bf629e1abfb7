#pragma once

#include "penalty/penalty.hpp"

namespace prunelab {

/// Group Lasso: sum_j |w_j|, where w_j holds the outgoing weights of neuron j.
/// Its proximal step shrinks each group as a whole, so a weak neuron reaches exactly zero.
class GroupLasso final : public Penalty {
 public:
  [[nodiscard]] double value(View weights) const override {
    double sum = 0;
    for (int j = 0; j < weights.rows; ++j) sum += row_array(weights, j).matrix().norm();
    return sum;
  }

  void add_subgradient(View weights, float lambda, View gradient) const override {
    for (int j = 0; j < weights.rows; ++j) {
      const Array group = row_array(weights, j);
      const float norm = group.matrix().norm();
      if (norm > 0) row_array(gradient, j) += (lambda / norm) * group;
    }
  }

  void shrink(View weights, float lambda, View steps) const override {
    for (int j = 0; j < weights.rows; ++j) {
      Array group = row_array(weights, j);
      const float norm = group.matrix().norm();
      const float reach = lambda * steps.row(j)[0];
      if (norm <= reach) {
        group.setZero();
      } else {
        group *= 1 - reach / norm;
      }
    }
  }

  [[nodiscard]] bool acts_on_rows() const override { return true; }
};

}  // namespace prunelab
