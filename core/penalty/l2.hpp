#pragma once

#include "penalty/penalty.hpp"

namespace prunelab {

/// L2, or weight decay: 1/2 sum w^2. It shrinks every weight in proportion, so none reaches zero.
class L2 final : public Penalty {
 public:
  [[nodiscard]] double value(View weights) const override { return 0.5 * flat(weights).square().sum(); }

  void add_subgradient(View weights, float lambda, View gradient) const override {
    flat(gradient) += lambda * flat(weights);
  }

  void shrink(View weights, float lambda, View steps) const override {
    flat(weights) /= 1.0F + lambda * flat(steps);
  }
};

}  // namespace prunelab
