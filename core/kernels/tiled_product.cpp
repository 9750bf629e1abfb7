#include "kernels/tiled_product.hpp"

#include <algorithm>
#include <array>

namespace prunelab {
namespace {

/// A panel this deep stays in the first-level cache.
constexpr int kPanelDepth = 400;
constexpr int kMaxPacks = 4;

/// On x86 an engine has 15 vector registers, and may load all of a term's operands before it uses any.
/// These tiles fit even so: rows * packs sums, rows + packs operands and one product.
constexpr int tile_rows(int packs) { return packs == 1 ? 6 : (packs == 2 ? 4 : 2); }

/// A strip of the output, `Packs` wide, and what it is made from.
struct Strip {
  View out;
  Factor left;
  const Pack* panel;
  int depth;
  bool accumulate;
};

/// Computes `Rows` rows of a strip at a time, and hands the rows left over to a shorter tile.
template <int Rows, int Packs, bool Transposed>
[[gnu::noinline]] void compute_tiles(const Strip& strip, int first) {
  const std::ptrdiff_t row_step = Transposed ? 1 : strip.left.stride;
  const std::ptrdiff_t term_step = Transposed ? strip.left.stride : 1;
  const View out = strip.out;
  const Pack* const end = strip.panel + std::ptrdiff_t{strip.depth} * Packs;

  for (; first + Rows <= out.rows; first += Rows) {
    std::array<std::array<Pack, Packs>, Rows> sums{};
    if (strip.accumulate) {
      for (int r = 0; r < Rows; ++r) {
        for (int p = 0; p < Packs; ++p) sums[r][p] = pack_at(out.row(first + r) + p * kLanes);
      }
    }
    const float* left = strip.left.data + first * row_step;
    const Pack* right = strip.panel;
#pragma GCC unroll 1  // Unrolled, the operands of several terms would compete for the registers.
    do {
      for (int r = 0; r < Rows; ++r) {
        const Pack x = splat(left[r * row_step]);
        for (int p = 0; p < Packs; ++p) sums[r][p] += x * right[p];
      }
      left += term_step;
      right += Packs;
    } while (right != end);
    for (int r = 0; r < Rows; ++r) {
      for (int p = 0; p < Packs; ++p) pack_at(out.row(first + r) + p * kLanes) = sums[r][p];
    }
  }
  if constexpr (Rows > 1) {
    if (first < out.rows) compute_tiles<Rows - 1, Packs, Transposed>(strip, first);
  }
}

/// Copies `cols` columns of `right` into consecutive packs, with zeros in any lanes left over.
template <int Packs>
void fill_panel(Pack* panel, Factor right, int depth, int cols) {
  if (!right.transposed) {
    for (int k = 0; k < depth; ++k) {
      for (int p = 0; p < Packs; ++p) panel[k * Packs + p] = pack_at(right.at(k, p * kLanes));
    }
    return;
  }
  for (int p = 0; p < Packs; ++p) {
    for (int k = 0; k < depth; k += kLanes) {
      const auto source = [&](int lane) {
        return p * kLanes + lane < cols ? pack_at(right.at(k, p * kLanes + lane)) : Pack{};
      };
      const Pack ab_low = __builtin_shufflevector(source(0), source(1), 0, 4, 1, 5);
      const Pack ab_high = __builtin_shufflevector(source(0), source(1), 2, 6, 3, 7);
      const Pack cd_low = __builtin_shufflevector(source(2), source(3), 0, 4, 1, 5);
      const Pack cd_high = __builtin_shufflevector(source(2), source(3), 2, 6, 3, 7);
      panel[(k + 0) * Packs + p] = __builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5);
      panel[(k + 1) * Packs + p] = __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7);
      panel[(k + 2) * Packs + p] = __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5);
      panel[(k + 3) * Packs + p] = __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7);
    }
  }
}

template <int Packs>
void compute_strip(const Product& product, int col, int term, Pack* panel) {
  const View& out = product.out;
  const int depth = std::min(kPanelDepth, product.depth - term);
  fill_panel<Packs>(panel, product.right.from(term, col), depth, out.cols - col);
  const Strip strip{{out.data + col, out.rows, Packs * kLanes, out.stride},
                    product.left.from(0, term),
                    panel,
                    depth,
                    product.accumulate || term > 0};
  if (product.left.transposed) {
    compute_tiles<tile_rows(Packs), Packs, true>(strip, 0);
  } else {
    compute_tiles<tile_rows(Packs), Packs, false>(strip, 0);
  }
}

constexpr std::array kStrips{compute_strip<1>, compute_strip<2>, compute_strip<3>, compute_strip<4>};

}  // namespace

void multiply_tiled(const Product& product) {
  static_assert(kPanelDepth % kLanes == 0);
  std::array<Pack, std::size_t{kPanelDepth} * kMaxPacks> panel;
  const int width = padded(product.out.cols);
  for (int term = 0; term < product.depth; term += kPanelDepth) {
    for (int col = 0, packs = 0; col < width; col += packs * kLanes) {
      // Five packs go as three and two, since a strip of one is the slowest.
      const int left = (width - col) / kLanes;
      packs = left == kMaxPacks + 1 ? kMaxPacks - 1 : std::min(left, kMaxPacks);
      kStrips[packs - 1](product, col, term, panel.data());
    }
  }
}

}  // namespace prunelab
