#pragma once

#include <cmath>

#include "cost/cost.hpp"
#include "kernels/exponential.hpp"

namespace prunelab {

/// 1/2 |z - t|^2: the squared cost of a linear output.
class LinearSquared : public Cost {
 public:
  [[nodiscard]] double value(std::span<const float> z, std::span<const float> t) const override {
    return half_squared(z, t, std::minus{});
  }

  void differentiate(View z, View t, float scale, View deltas) const override {
    differentiate_each(z, t, scale, deltas, std::minus{});
  }
};

/// The contraction cost: 1/2 |z - logit(y)|^2, with y the low or the high target in place of 0 or 1.
/// It measures the error before the output sigmoid, which can only contract it.
class Contraction final : public LinearSquared {
 public:
  Contraction(double low, double high) : low_(logit(low)), high_(logit(high)) {}

  [[nodiscard]] float target(bool own_class) const override { return own_class ? high_ : low_; }

  /// 1/2 |sigmoid(z) - y|^2. The sigmoid's slope is at most 1/4, so this is at most 1/16 of the cost.
  [[nodiscard]] double value_after_sigmoid(std::span<const float> z,
                                           std::span<const float> t) const override {
    return half_squared(z, t, [](Pack sum, Pack target) { return sigmoid(sum) - sigmoid(target); });
  }

 private:
  static float logit(double y) { return static_cast<float>(std::log(y / (1 - y))); }

  float low_;
  float high_;
};

}  // namespace prunelab
