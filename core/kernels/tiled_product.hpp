#pragma once

#include "kernels/product.hpp"

namespace prunelab {

/// The dense product. A tile of the output stays in registers while a panel of `right` streams from cache.
void multiply_tiled(const Product& product);

}  // namespace prunelab
