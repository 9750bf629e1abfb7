#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "kernels/pack.hpp"

namespace prunelab {

/// A table of numbers, before any scaling.
struct Dataset {
  int rows = 0;
  int inputs = 0;
  /// 0 for a real-valued target.
  int classes = 0;
  /// How many of the last rows form the data set's own test split.
  int test_rows = 0;

  /// Whether any input is NaN, which stands for a missing value.
  bool has_missing = false;

  /// Row after row of inputs, in one of these two.
  std::vector<float> floats;
  std::vector<std::uint8_t> bytes;
  /// Each row's class number, or its real value.
  std::vector<float> targets;

  [[nodiscard]] bool real_targets() const { return classes == 0; }
  [[nodiscard]] int outputs() const { return std::max(classes, 1); }

  void read_row(int row, float* to) const {
    const std::size_t start = static_cast<std::size_t>(row) * inputs;
    if (bytes.empty()) {
      std::copy_n(floats.data() + start, inputs, to);
    } else {
      widen(bytes.data() + start, inputs, to);
    }
  }

 private:
  /// 2^23 + byte has the byte in its lowest bits. A plain cast compiles to an unsigned conversion, which x86
  /// takes eight instructions for.
  static void widen(const std::uint8_t* __restrict from, int count, float* __restrict to) {
    const float base = held(0x1p23F);
    for (int i = 0; i < count; ++i)
      to[i] = std::bit_cast<float>(std::bit_cast<std::uint32_t>(base) | from[i]) - base;
  }
};

}  // namespace prunelab
