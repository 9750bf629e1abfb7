#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <span>
#include <vector>

#include "kernels/view.hpp"

namespace prunelab {

using Array = Eigen::Map<Eigen::ArrayXf, Eigen::Aligned16>;

/// One row with its padding. Eigen's order of summation depends on an address unless it is aligned.
inline Array row_array(const View& view, int row) { return {view.row(row), padded(view.cols)}; }

/// All rows of a `Matrix`, or of some of its rows, as one array.
inline Array flat(const View& view) { return {view.data, Eigen::Index{view.rows} * view.stride}; }

/// A row-major matrix whose rows are padded with zeros to whole packs. It shrinks in place.
class Matrix {
 public:
  Matrix() = default;
  Matrix(int rows, int cols)
      : rows_(rows), cols_(cols), values_(static_cast<std::size_t>(rows) * padded(cols)) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }

  /// Like a span, a view does not carry the constness of what it came from.
  [[nodiscard]] View view() const {
    return {const_cast<float*>(values_.data()), rows_, cols_, padded(cols_)};
  }

  float& operator()(int row, int col) { return view().row(row)[col]; }
  float operator()(int row, int col) const { return view().row(row)[col]; }

  /// Keeps the listed columns, which must ascend.
  void keep_cols(std::span<const int> kept);

  /// Keeps the rows before `first`, and of the others those listed, counted from `first`.
  void keep_rows(std::span<const int> kept, int first);

 private:
  int rows_ = 0;
  int cols_ = 0;
  std::vector<float, Eigen::aligned_allocator<float>> values_;
};

}  // namespace prunelab
