#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "cost/cost.hpp"
#include "kernels/exponential.hpp"

namespace prunelab {

/// Cross-entropy: -sum_k t_k log softmax(z)_k. Its gradient is softmax(z) - t.
/// The largest z is taken from every z first, which changes nothing but keeps e^z finite.
class CrossEntropy final : public Cost {
 public:
  [[nodiscard]] double value(std::span<const float> z, std::span<const float> t) const override {
    const float top = std::ranges::max(z);
    const int cols = static_cast<int>(z.size());
    const Exponential exponential;
    Pack total{};
    Pack own{};
    for (int col = 0; col < cols; col += kLanes) {
      const Pack shifted = pack_at(&z[col]) - top;
      total += inside(col, cols) ? exponential.of_negative(shifted) : Pack{};
      own += shifted * pack_at(&t[col]);
    }
    return std::log(across_lanes(total, std::plus{})[0]) - across_lanes(own, std::plus{})[0];
  }

  /// One pass for each stage: rows are short, and a processor overlaps them only if each loop body is too.
  void differentiate(View z, View t, float scale, View deltas) const override {
    const int last = padded(z.cols) - kLanes;
    const auto real = inside(last, z.cols);
    const Pack lowest = splat(std::numeric_limits<float>::lowest());
    for (int row = 0; row < z.rows; ++row) {
      const float* sums = z.row(row);
      Pack top = real ? pack_at(sums + last) : lowest;
      for (int col = 0; col < last; col += kLanes) top = max(top, pack_at(sums + col));
      top = across_lanes(top, max);
      for (int col = 0; col <= last; col += kLanes)
        pack_at(deltas.row(row) + col) = pack_at(sums + col) - top;
    }
    const Exponential exponential;
    for_each_pack([&](Pack& x) { x = exponential.of_negative(min(x, Pack{})); }, deltas);
    for (int row = 0; row < z.rows; ++row) {
      float* e = deltas.row(row);
      Pack total = pack_at(e + last) = real ? pack_at(e + last) : Pack{};
      for (int col = 0; col < last; col += kLanes) total += pack_at(e + col);
      const Pack share = 1.0F / across_lanes(total, std::plus{});
      for (int col = 0; col <= last; col += kLanes) {
        pack_at(e + col) = (pack_at(e + col) * share - pack_at(t.row(row) + col)) * scale;
      }
    }
  }
};

}  // namespace prunelab
