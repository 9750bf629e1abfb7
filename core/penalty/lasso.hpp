#pragma once

#include "penalty/penalty.hpp"

namespace prunelab {

/// Lasso: sum |w|. Its proximal step moves each weight a fixed distance towards zero, and stops there.
class Lasso final : public Penalty {
 public:
  [[nodiscard]] double value(View weights) const override { return flat(weights).abs().sum(); }

  void add_subgradient(View weights, float lambda, View gradient) const override {
    for_each_pack([=](Pack w, Pack& g) { g += w == 0.0F ? Pack{} : with_sign_of(w, splat(lambda)); }, weights,
                  gradient);
  }

  void shrink(View weights, float lambda, View steps) const override {
    const auto reach = lambda * flat(steps);
    flat(weights) -= flat(weights).min(reach).max(-reach);
  }
};

}  // namespace prunelab
