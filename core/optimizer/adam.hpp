#pragma once

#include <cmath>

#include "optimizer/optimizer.hpp"

namespace prunelab {

/// Adam (Kingma and Ba, 2015): m and v are running means of g and g^2, each corrected for starting at zero,
/// and w -= step * m with step = rate / (sqrt(v) + epsilon). A row that needs one step size uses its mean v.
class Adam final : public Optimizer {
 public:
  explicit Adam(double beta) : beta_(static_cast<float>(beta)) {}

  [[nodiscard]] int moment_count() const override { return 2; }

  void begin_step(std::int64_t step) override {
    const auto t = static_cast<double>(step);
    m_correction_ = static_cast<float>(1 / (1 - std::pow(double{beta_}, t)));
    v_correction_ = static_cast<float>(1 / (1 - std::pow(double{kSquareBeta}, t)));
  }

  void descend(const Descent& descent) const override {
    const DenormalGuard guard;
    Array w = flat(descent.weights);
    Array g = flat(descent.gradient);
    Array m = flat(descent.moments[0]);
    Array v = flat(descent.moments[1]);
    m = guard(beta_ * m + (1 - beta_) * g);
    v += held(1 - kSquareBeta) * ((g.abs() + held(kNoDenormals)).square() - v);

    Array& step = g;
    if (descent.step_per_row) {
      const float to_mean = v_correction_ / static_cast<float>(descent.weights.cols);
      for (int row = 0; row < descent.weights.rows; ++row) {
        const float mean = row_array(descent.moments[1], row).sum() * to_mean;
        row_array(descent.gradient, row).setConstant(descent.rate / (std::sqrt(mean) + kEpsilon));
      }
    } else {
      step = descent.rate / ((v * v_correction_).sqrt() + held(kEpsilon));
    }
    w = guard(w - step * (m * m_correction_));
  }

 private:
  static constexpr float kSquareBeta = 0.999F;
  static constexpr float kEpsilon = 1e-8F;
  static constexpr float kNoDenormals = 1e-15F;

  float beta_;
  float m_correction_ = 1;
  float v_correction_ = 1;
};

}  // namespace prunelab
