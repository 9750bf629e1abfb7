#pragma once

#include "optimizer/optimizer.hpp"

namespace prunelab {

/// Plain descent: w -= rate * g.
class GradientDescent final : public Optimizer {
 public:
  [[nodiscard]] int moment_count() const override { return 0; }

  void descend(const Descent& descent) const override {
    const DenormalGuard guard;
    Array w = flat(descent.weights);
    Array g = flat(descent.gradient);
    w = guard(w - descent.rate * g);
    if (descent.steps_wanted) g.setConstant(descent.rate);
  }
};

}  // namespace prunelab
