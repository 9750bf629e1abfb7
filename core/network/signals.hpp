#pragma once

#include <algorithm>

#include "kernels/matrix.hpp"
#include "kernels/product.hpp"

namespace prunelab {

/// What one layer passes to the next, a row for each sample. A constant 1 stands just before each row, and
/// meets the biases in row 0 of the next layer's weights.
class Signals {
 public:
  Signals(int rows, int width) : storage_(std::max(rows, 1), kLanes + width) {
    for (int row = 0; row < rows; ++row) storage_(row, kLanes - 1) = 1;
  }

  [[nodiscard]] View view(int first, int rows, int width) const {
    const View all = storage_.view();
    return {all.row(first) + kLanes, rows, width, all.stride};
  }

 private:
  Matrix storage_;
};

/// A view of some `Signals`, widened to take in the constant 1.
inline Factor with_bias(const View& signals) { return {signals.data - 1, signals.stride}; }

}  // namespace prunelab
