#pragma once

#include <vector>

#include "data/dataset.hpp"
#include "settings.hpp"

namespace prunelab {

/// The rows that one fold trains on, and those that it holds out. Both are in random order, so the first
/// rows of each are a fair sample of it.
struct Split {
  std::vector<int> train;
  std::vector<int> test;
};

/// The folds of one seed hold out every row exactly once. With one fold, it is a single split.
Split make_split(const Dataset& data, const Settings& settings, std::uint32_t seed, int fold);

/// The rows that the largest fold trains on.
int most_train_rows(const Dataset& data, const Settings& settings);

}  // namespace prunelab
