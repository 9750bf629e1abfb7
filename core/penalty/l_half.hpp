#pragma once

#include "penalty/penalty.hpp"

namespace prunelab {

/// L1/2: sum sqrt|w|. It is not convex: its proximal step zeroes small weights and barely moves large ones.
class LHalf final : public Penalty {
 public:
  [[nodiscard]] double value(View weights) const override { return flat(weights).abs().sqrt().sum(); }

  void add_subgradient(View weights, float lambda, View gradient) const override {
    for_each_pack(
        [=](Pack w, Pack& g) { g += w == 0.0F ? Pack{} : with_sign_of(w, 0.5F * lambda / sqrt(abs(w))); },
        weights, gradient);
  }

  /// Half thresholding (Xu, Chang, Xu and Zhang, 2012). With r = step * lambda / |w|^(3/2), the minimizer is
  /// 0 from r = (2/3)^(3/2) up, and below that w y^2, where y is the largest root of y^3 - y + r/2.
  /// A cubic in r gives y to 3e-4, and one Newton step takes it to the precision of a float.
  void shrink(View weights, float lambda, View steps) const override {
    constexpr float kCutOff = 0.54433105F;
    for_each_pack(
        [=](Pack& w, Pack step) {
          const Pack size = max(abs(w), splat(1e-20F));
          const Pack r = min(lambda * step / (size * sqrt(size)), splat(kCutOff));
          const Pack guess = 1.0F + r * (-0.257699F + r * (-0.023548F - r * 0.223238F));
          const Pack square = guess * guess;
          const Pack y = guess - (guess * (square - 1.0F) + 0.5F * r) / (3.0F * square - 1.0F);
          w = r == kCutOff ? Pack{} : w * y * y;
        },
        weights, steps);
  }
};

}  // namespace prunelab
