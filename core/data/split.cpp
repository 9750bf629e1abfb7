#include "data/split.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "kernels/random.hpp"

namespace prunelab {
namespace {

int single_split_test_rows(const Dataset& data, const Settings& settings) {
  if (data.test_rows > 0) return data.test_rows;
  return std::clamp(static_cast<int>(std::lround(data.rows * settings.test_share)), 1, data.rows - 1);
}

/// Which rows are held out. Dealing them out in the order of their targets is what stratifies the folds.
std::vector<bool> held_out(const Dataset& data, const Settings& settings, std::vector<int> deck, int fold) {
  std::vector<bool> held(data.rows);
  if (settings.folds == 1 && data.test_rows > 0) {
    std::fill(held.end() - data.test_rows, held.end(), true);
    return held;
  }
  if (settings.stratify) std::ranges::stable_sort(deck, {}, [&](int row) { return data.targets[row]; });
  const std::int64_t test_rows = single_split_test_rows(data, settings);
  for (int i = 0; i < data.rows; ++i) {
    held[deck[i]] = settings.folds > 1 ? i % settings.folds == fold
                                       : (i + 1) * test_rows / data.rows > i * test_rows / data.rows;
  }
  return held;
}

}  // namespace

Split make_split(const Dataset& data, const Settings& settings, std::uint32_t seed, int fold) {
  std::vector<int> order(data.rows);
  std::iota(order.begin(), order.end(), 0);
  Random(seed, 0, Purpose::kFolds).shuffle(order);
  const std::vector<bool> held = held_out(data, settings, order, fold);
  Split split;
  for (const int row : order) (held[row] ? split.test : split.train).push_back(row);
  return split;
}

int most_train_rows(const Dataset& data, const Settings& settings) {
  return data.rows -
         (settings.folds > 1 ? data.rows / settings.folds : single_split_test_rows(data, settings));
}

}  // namespace prunelab
