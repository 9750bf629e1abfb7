#pragma once

#include <span>
#include <string_view>

#include "data/dataset.hpp"
#include "kernels/matrix.hpp"

namespace prunelab {

/// x' = (x - offset) * scale for each input, fitted on the training rows alone. A column that is constant
/// there gets the scale 0: the network learns nothing about it, so it must not act on held-out rows either.
class Scaler {
 public:
  Scaler(const Dataset& data, std::span<const int> rows, std::string_view scaling);

  /// Writes a scaled row to an aligned, padded address.
  void read_row(const Dataset& data, int row, float* to) const;

  /// A real-valued target is standardized, whatever the scaling of the inputs.
  [[nodiscard]] float scale_target(float target) const { return (target - target_offset_) * target_scale_; }

 private:
  void fit_range(const Dataset& data, std::span<const int> rows, bool shared);
  void fit_standard(const Dataset& data, std::span<const int> rows);
  void fit_target(const Dataset& data, std::span<const int> rows);

  Eigen::ArrayXf offset_;
  Eigen::ArrayXf scale_;
  float target_offset_ = 0;
  float target_scale_ = 1;
};

}  // namespace prunelab
