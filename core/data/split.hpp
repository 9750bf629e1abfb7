#pragma once

#include <vector>

#include "data/dataset.hpp"
#include "settings.hpp"

namespace prunelab {

/// The rows that one fold trains on, and those that it holds out. Each list is in random order, so its first
/// rows are a fair sample of it.
struct Split {
  std::vector<int> train;
  std::vector<int> test;
  /// Set aside from the training rows, for early stopping to watch.
  std::vector<int> watch;
  /// With label noise, the targets that training sees, for every row of the data set. Else empty.
  std::vector<float> noisy_targets;
};

/// The folds of one seed hold out every row exactly once. With one fold, it is a single split.
/// An `inner` fold splits the training rows of `fold` again, and never sees the rows that it holds out.
Split make_split(const Dataset& data, const Settings& settings, std::uint32_t seed, int fold, int inner = -1);

/// The rows that the largest fold trains on.
int most_train_rows(const Dataset& data, const Settings& settings);

}  // namespace prunelab
