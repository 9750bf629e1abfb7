#include "kernels/tiled_product.hpp"

#include <algorithm>
#include <array>

namespace prunelab {
namespace {

/// A panel this deep stays in the first-level cache.
constexpr int kPanelDepth = 400;
/// A `right` this small stays in the cache as it is, so it is not copied into a panel.
constexpr int kMostFloatsInPlace = 4096;
constexpr int kMaxPacks = 4;

/// On x86 an engine has 15 vector registers, for rows * packs sums and their operands. The V8 of Node 20
/// loads all of a term's operands before it uses any, so only shorter tiles fit. The bits are the same with
/// either.
#ifdef PRUNELAB_SHORT_TILES
constexpr std::array kTileRows{6, 4, 2, 2};
#else
constexpr std::array kTileRows{8, 5, 3, 2};
#endif

/// A strip of the output, `Packs` wide, and what it is made from.
struct Strip {
  View out;
  Factor left;
  /// The strip's columns of `right`, and the packs from one of their rows to the next.
  const Pack* panel;
  int panel_step;
  int depth;
  bool accumulate;
  View weighting;
};

/// Rows x Packs sums, which the compiler keeps in registers.
template <int Rows, int Packs>
struct Tile {
  std::array<std::array<Pack, Packs>, Rows> sums{};

  /// Calls `visit` with each sum and the pack at its place in a view.
  template <typename Visit>
  [[gnu::always_inline]] void lay_over(const View& view, int first, Visit visit) {
    for (int r = 0; r < Rows; ++r) {
      for (int p = 0; p < Packs; ++p) visit(sums[r][p], pack_at(view.row(first + r) + p * kLanes));
    }
  }

  [[gnu::always_inline]] void add_term(const float* left, std::ptrdiff_t row_step, const Pack* right) {
    for (int r = 0; r < Rows; ++r) {
      const Pack x = splat(left[r * row_step]);
      for (int p = 0; p < Packs; ++p) sums[r][p] += x * right[p];
    }
  }
};

/// Computes `Rows` rows of a strip at a time, and hands the rows left over to a shorter tile.
template <int Rows, int Packs, bool Transposed>
[[gnu::noinline]] void compute_tiles(const Strip& shared, int first) {
  const Strip strip = shared;  // A copy, as the stores below could alias the original.
  const std::ptrdiff_t row_step = Transposed ? 1 : strip.left.stride;
  const std::ptrdiff_t term_step = Transposed ? strip.left.stride : 1;
  const Pack* const end = strip.panel + strip.depth * strip.panel_step;
  const DenormalGuard guard;

  for (; first + Rows <= strip.out.rows; first += Rows) {
    Tile<Rows, Packs> tile;
    if (strip.accumulate) tile.lay_over(strip.out, first, [](Pack& sum, Pack& old) { sum = old; });
    const float* left = strip.left.data + first * row_step;
    const Pack* right = strip.panel;
#pragma GCC unroll 1  // Unrolled, the operands of several terms would compete for the registers.
    do {
      tile.add_term(left, row_step, right);
      left += term_step;
      right += strip.panel_step;
    } while (right != end);
    if (!Transposed && strip.weighting.data != nullptr) {
      tile.lay_over(strip.weighting, first, [&](Pack& sum, Pack& weight) { sum = guard(sum * weight); });
    }
    tile.lay_over(strip.out, first, [](Pack& sum, Pack& out) { out = sum; });
  }
  if constexpr (Rows > 1) {
    if (first < strip.out.rows) compute_tiles<Rows - 1, Packs, Transposed>(shared, first);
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
  const Factor right = product.right.from(term, col);
  const bool in_place = !right.transposed && depth * right.stride <= kMostFloatsInPlace;
  if (!in_place) fill_panel<Packs>(panel, right, depth, out.cols - col);
  const bool weighted = product.weighting.data != nullptr && term + depth == product.depth;
  const Strip strip{{out.data + col, out.rows, Packs * kLanes, out.stride},
                    product.left.from(0, term),
                    in_place ? &pack_at(right.data) : panel,
                    in_place ? right.stride / kLanes : Packs,
                    depth,
                    product.accumulate || term > 0,
                    weighted ? View{product.weighting.data + col, 0, 0, product.weighting.stride} : View{}};
  if (product.left.transposed) {
    compute_tiles<kTileRows[Packs - 1], Packs, true>(strip, 0);
  } else {
    compute_tiles<kTileRows[Packs - 1], Packs, false>(strip, 0);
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
      // Strips of four and of three are the fastest, and together they make up any width from six.
      const int left = (width - col) / kLanes;
      packs = left <= kMaxPacks || left % kMaxPacks == 0 ? std::min(left, kMaxPacks) : kMaxPacks - 1;
      kStrips[packs - 1](product, col, term, panel.data());
    }
  }
}

}  // namespace prunelab
