#pragma once

#include <cstddef>

#include "kernels/pack.hpp"

namespace prunelab {

/// A window on a row-major matrix. Each row starts on 16 bytes and is followed by padding to a whole pack.
struct View {
  float* data = nullptr;
  int rows = 0;
  int cols = 0;
  int stride = 0;

  [[nodiscard]] float* row(int index) const { return data + std::ptrdiff_t{index} * stride; }
  [[nodiscard]] View slice(int first, int count) const { return {row(first), count, cols, stride}; }
};

/// Calls `visit` with the packs that stand at the same place in each view.
template <typename Visit, typename... Views>
void for_each_pack(Visit visit, View first, Views... others) {
  for (int row = 0; row < first.rows; ++row) {
    for (int col = 0; col < first.cols; col += kLanes) {
      visit(pack_at(first.row(row) + col), pack_at(others.row(row) + col)...);
    }
  }
}

}  // namespace prunelab
