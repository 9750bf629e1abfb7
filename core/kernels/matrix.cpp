#include "kernels/matrix.hpp"

#include <algorithm>

namespace prunelab {

void Matrix::keep_cols(std::span<const int> kept) {
  const View before = view();
  cols_ = static_cast<int>(kept.size());
  const View after = view();
  for (int row = 0; row < rows_; ++row) {
    float* to = after.row(row);
    for (const int col : kept) *to++ = before.row(row)[col];
    std::fill(to, after.row(row + 1), 0.0F);
  }
  values_.resize(flat(after).size());
}

void Matrix::keep_rows(std::span<const int> kept, int first) {
  rows_ = first;
  for (const int row : kept) row_array(view(), rows_++) = row_array(view(), first + row);
  values_.resize(flat(view()).size());
}

}  // namespace prunelab
