#pragma once

#include <functional>
#include <memory>
#include <span>

#include "kernels/view.hpp"
#include "settings.hpp"

namespace prunelab {

/// Scores the last layer's sums z against the targets t. The error E is its mean over the samples.
class Cost {
 public:
  virtual ~Cost() = default;

  /// The target for a sample's own class, and for each of the others.
  [[nodiscard]] virtual float target(bool own_class) const { return own_class ? 1.0F : 0.0F; }

  /// The cost of one sample. Both rows are aligned and padded.
  [[nodiscard]] virtual double value(std::span<const float> z, std::span<const float> t) const = 0;

  /// The same sample's error after the output sigmoid, for a cost that is measured before it.
  [[nodiscard]] virtual double value_after_sigmoid(std::span<const float> /*z*/,
                                                   std::span<const float> /*t*/) const {
    return 0;
  }

  /// Sets `deltas` to scale * dcost/dz, and its padding to zero.
  virtual void differentiate(View z, View t, float scale, View deltas) const = 0;
};

/// Real-valued targets always get the squared distance from a linear output.
std::unique_ptr<Cost> make_cost(const Settings& settings, bool real_targets);

/// Which lanes of the pack at `col` lie inside a row of `cols`, and not in its padding.
inline auto inside(int col, int cols) { return Pack{0, 1, 2, 3} < static_cast<float>(cols - col); }

/// For a cost that treats each output alone: sets `deltas` to scale * slope(z, t).
template <typename Slope>
void differentiate_each(View z, View t, float scale, View deltas, Slope slope) {
  const DenormalGuard guard;
  for (int col = 0; col < z.cols; col += kLanes) {
    const Pack scales = inside(col, z.cols) ? splat(scale) : Pack{};
    for (int row = 0; row < z.rows; ++row) {
      const Pack delta = slope(pack_at(z.row(row) + col), pack_at(t.row(row) + col)) * scales;
      pack_at(deltas.row(row) + col) = guard(delta);
    }
  }
}

/// 1/2 |difference(z, t)|^2 for one sample.
template <typename Difference>
double half_squared(std::span<const float> z, std::span<const float> t, Difference difference) {
  const int cols = static_cast<int>(z.size());
  Pack sum{};
  for (int col = 0; col < cols; col += kLanes) {
    const Pack error = difference(pack_at(&z[col]), pack_at(&t[col]));
    sum += inside(col, cols) ? error * error : Pack{};
  }
  return 0.5 * across_lanes(sum, std::plus{})[0];
}

}  // namespace prunelab
