#pragma once

#include <cstddef>

#include "kernels/view.hpp"

namespace prunelab {

/// One side of a product: a row-major matrix, or the transpose of one.
struct Factor {
  const float* data = nullptr;
  int stride = 0;
  bool transposed = false;

  [[nodiscard]] const float* at(int row, int col) const {
    return transposed ? data + std::ptrdiff_t{col} * stride + row : data + std::ptrdiff_t{row} * stride + col;
  }
  [[nodiscard]] Factor from(int row, int col) const { return {at(row, col), stride, transposed}; }
  [[nodiscard]] Factor transpose() const { return {data, stride, !transposed}; }
};

inline Factor factor(const View& view) { return {view.data, view.stride}; }

/// out = left * right, or out += left * right. `right` has aligned, padded rows; `left` need not.
struct Product {
  View out;
  Factor left;
  Factor right;
  /// The columns of `left`, and the rows of `right`.
  int depth = 0;
  bool accumulate = false;
  /// A hint that skipping the zeros of `left` may pay.
  bool mostly_zeros = false;
  /// If given, each element of the result is multiplied by the one that stands at its place here, and kept
  /// clear of denormals. `left` must then not be transposed.
  View weighting;
};

/// Every element is summed from the first term to the last, with no fused multiply-add. So the bits do not
/// depend on the tiling, on skipped zeros, or on how a caller splits the rows or the depth.
void multiply(const Product& product);

}  // namespace prunelab
