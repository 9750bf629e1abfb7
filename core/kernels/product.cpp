#include "kernels/product.hpp"

#include <algorithm>

#include "kernels/skipping_product.hpp"
#include "kernels/tiled_product.hpp"

namespace prunelab {

void multiply(const Product& product) {
  const View& out = product.out;
  if (product.depth == 0) {
    if (!product.accumulate) for_each_pack([](Pack& sum) { sum = Pack{}; }, out);
    return;
  }
  // Listing the nonzero terms pays when each is used across a wide row. A few rows cannot fill a tile.
  constexpr int kWide = 32;
  constexpr int kFewRows = 3;
  const bool skip = out.cols >= kWide && (product.mostly_zeros || out.rows <= kFewRows);
  if (skip && !product.right.transposed && product.weighting.data == nullptr) {
    multiply_skipping_zeros(product);
  } else {
    multiply_tiled(product);
  }
}

}  // namespace prunelab
