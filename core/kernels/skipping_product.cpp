#include "kernels/skipping_product.hpp"

#include <algorithm>
#include <array>

namespace prunelab {
namespace {

constexpr int kBlockDepth = 256;
constexpr int kBlockRows = 64;
constexpr int kMaxPacks = 6;

/// A nonzero of `left`, and how far into `right` its row lies.
struct Term {
  float value;
  int offset;
};

/// The nonzero terms of a block of rows. Row r has those from starts[r] to starts[r + 1].
struct Terms {
  std::array<Term, std::size_t{kBlockRows} * kBlockDepth> terms;
  std::array<int, kBlockRows + 1> starts;

  [[gnu::noinline]] void list(Factor left, int rows, int depth, int right_stride) {
    const std::ptrdiff_t step = left.transposed ? left.stride : 1;
    int count = 0;
    for (int row = 0; row < rows; ++row) {
      starts[row] = count;
      const float* values = left.at(row, 0);
      for (int k = 0; k < depth; ++k) {
        // Writing every term and counting only some needs no branch, which would be unpredictable.
        const float value = values[k * step];
        terms[count] = {value, k * right_stride};
        count += static_cast<int>(std::bit_cast<std::uint32_t>(value) != 0);
      }
    }
    starts[rows] = count;
  }
};

/// Computes a strip of the output, `packs` wide, one row at a time.
template <int Packs>
[[gnu::noinline]] void compute_strip(View out, const Terms& left, const float* right, int packs,
                                     bool accumulate) {
  if constexpr (Packs > 1) {
    if (packs < Packs) return compute_strip<Packs - 1>(out, left, right, packs, accumulate);
  }
  for (int row = 0; row < out.rows; ++row) {
    Pack* const target = &pack_at(out.row(row));
    std::array<Pack, Packs> sums{};
    if (accumulate) {
      for (int p = 0; p < Packs; ++p) sums[p] = target[p];
    }
    const Term* const end = left.terms.data() + left.starts[row + 1];
#pragma GCC unroll 1
    for (const Term* term = left.terms.data() + left.starts[row]; term != end; ++term) {
      const Pack x = splat(term->value);
      const Pack* const picked = &pack_at(right + term->offset);
      for (int p = 0; p < Packs; ++p) sums[p] += x * picked[p];
    }
    for (int p = 0; p < Packs; ++p) target[p] = sums[p];
  }
}

}  // namespace

void multiply_skipping_zeros(const Product& product) {
  Terms terms;
  const View& out = product.out;
  const int width = padded(out.cols);
  for (int term = 0; term < product.depth; term += kBlockDepth) {
    const int depth = std::min(kBlockDepth, product.depth - term);
    for (int row = 0; row < out.rows; row += kBlockRows) {
      const int rows = std::min(kBlockRows, out.rows - row);
      terms.list(product.left.from(row, term), rows, depth, product.right.stride);
      for (int col = 0; col < width; col += kMaxPacks * kLanes) {
        compute_strip<kMaxPacks>({out.row(row) + col, rows, 0, out.stride}, terms,
                                 product.right.at(term, col), (width - col) / kLanes,
                                 product.accumulate || term > 0);
      }
    }
  }
}

}  // namespace prunelab
