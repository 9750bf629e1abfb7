#pragma once

#include <span>
#include <string_view>

#include "data/dataset.hpp"
#include "kernels/matrix.hpp"

namespace prunelab {

/// x' = (x - offset) * scale for each input, with `fill` in place of a missing x.
/// A column that is constant in the rows that it was fitted on gets the scale 0: the network learns nothing
/// about it, so it must not act on other rows either.
struct Scaler {
  /// Each is padded to whole packs.
  Eigen::ArrayXf offset;
  Eigen::ArrayXf scale;
  Eigen::ArrayXf fill;
  /// A real-valued target is standardized, whatever the scaling of the inputs.
  float target_mean = 0;
  float target_spread = 1;

  /// One that changes nothing.
  explicit Scaler(int inputs);

  /// Fits on the listed rows alone. A column's fill is the mean of its known values.
  Scaler(const Dataset& data, std::span<const int> rows, std::string_view scaling);

  /// Writes a scaled row to an aligned, padded address.
  void read_row(const Dataset& data, int row, float* to) const;

  [[nodiscard]] float scale_target(float target) const { return (target - target_mean) / target_spread; }
};

}  // namespace prunelab
