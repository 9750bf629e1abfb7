#pragma once

#include "optimizer/optimizer.hpp"

namespace prunelab {

/// Momentum in its averaged form: m = beta m + (1 - beta) g, then w -= rate * m.
/// At rest m equals g, so the proximal step finds the same optimum as under plain descent.
class Momentum final : public Optimizer {
 public:
  explicit Momentum(double beta) : beta_(static_cast<float>(beta)) {}

  [[nodiscard]] int moment_count() const override { return 1; }

  void descend(const Descent& descent) const override {
    const DenormalGuard guard;
    Array w = flat(descent.weights);
    Array g = flat(descent.gradient);
    Array m = flat(descent.moments[0]);
    m = guard(beta_ * m + (1 - beta_) * g);
    w = guard(w - descent.rate * m);
    if (descent.steps_wanted) g.setConstant(descent.rate);
  }

 private:
  float beta_;
};

}  // namespace prunelab
