#pragma once

#include "kernels/product.hpp"

namespace prunelab {

/// The product for a `left` that is mostly zeros, as pixels are: it lists each row's nonzero terms, and
/// adds up only the rows of `right` that they pick. `right` must not be transposed.
void multiply_skipping_zeros(const Product& product);

}  // namespace prunelab
