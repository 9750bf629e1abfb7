#pragma once

#include <vector>

#include "cost/cost.hpp"
#include "data/scaler.hpp"
#include "network/pass.hpp"

namespace prunelab {

/// Serves a list of rows as scaled inputs and targets. A short list in a fixed order is prepared once.
/// Any other is prepared a window at a time, so a large data set stays in its compact form.
class Feed {
 public:
  static constexpr int kMostPreparedFloats = 1 << 22;

  /// `slots` is the most rows that one window will hold.
  Feed(const Dataset& data, const Scaler& scaler, const Cost& cost, std::vector<int> rows, int slots,
       bool will_shuffle);

  [[nodiscard]] int size() const { return static_cast<int>(rows_.size()); }

  /// The new order depends on `random` alone, and not on earlier shuffles.
  void shuffle(Random random);

  /// Where rows `first` to `first + count` of the list stand once they are loaded.
  [[nodiscard]] Samples window(int first, int count) const;

  /// Makes ready a part of the window that starts at `first`. Threads may load different parts.
  void load(int first, int offset, int count);

 private:
  void prepare(int first, const Samples& to);

  const Dataset& data_;
  const Scaler& scaler_;
  float own_target_;
  float other_target_;
  std::vector<int> rows_;
  std::vector<int> unshuffled_;
  bool prepared_;
  bool mostly_zeros_ = false;
  Signals inputs_;
  Matrix targets_;
};

}  // namespace prunelab
