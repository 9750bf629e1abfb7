#pragma once

#include "cost/cost.hpp"
#include "kernels/exponential.hpp"

namespace prunelab {

/// The classical cost: 1/2 |sigmoid(z) - t|^2. Its gradient fades where an output saturates.
class Squared final : public Cost {
 public:
  [[nodiscard]] double value(std::span<const float> z, std::span<const float> t) const override {
    return half_squared(z, t, [](Pack sum, Pack target) { return sigmoid(sum) - target; });
  }

  void differentiate(View z, View t, float scale, View deltas) const override {
    const Exponential exponential;
    const float one = held(1);
    differentiate_each(z, t, scale, deltas, [&](Pack sum, Pack target) {
      const Pack y = exponential.sigmoid(sum);
      return (y - target) * y * (one - y);
    });
  }
};

}  // namespace prunelab
