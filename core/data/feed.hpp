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

  /// What all the feeds of one fold share. Each part must outlive them.
  struct Source {
    const Dataset& data;
    const Scaler& scaler;
    const Cost& cost;
    /// The most rows that one window will hold.
    int slots;
  };

  /// `targets` has a value for every row of the data set.
  Feed(const Source& source, std::vector<int> rows, std::span<const float> targets,
       bool will_shuffle = false);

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
  std::span<const float> row_targets_;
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
