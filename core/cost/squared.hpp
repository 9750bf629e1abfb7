#pragma once

#include "cost/cost.hpp"

namespace prunelab {

/// The classical cost: 1/2 |sigmoid(z) - t|^2. Its gradient fades where an output saturates.
class Squared final : public Cost {
 public:
  [[nodiscard]] double value(std::span<const float> z, std::span<const float> t) const override {
    return half_squared_distance(z, t, sigmoid);
  }

  void differentiate(View z, View t, float scale, View deltas) const override {
    differentiate_each(z, t, scale, deltas, [](Pack sum, Pack target) {
      const Pack y = sigmoid(sum);
      return (y - target) * y * (1.0F - y);
    });
  }
};

}  // namespace prunelab
