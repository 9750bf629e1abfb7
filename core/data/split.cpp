#include "data/split.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "kernels/random.hpp"

namespace prunelab {
namespace {

constexpr double kWatchShare = 0.2;

/// That share of the rows, leaving at least one on each side where there are two.
int part_of(int rows, double share) {
  return std::min(std::max(static_cast<int>(std::lround(rows * share)), 1), rows - 1);
}

/// Divides shuffled rows, holding out those whose place in the deal `holds` picks. Dealing them out in the
/// order of their targets is what stratifies.
template <typename Holds>
Split deal(const Dataset& data, const Settings& settings, const std::vector<int>& rows, Holds holds) {
  std::vector<int> deck = rows;
  if (settings.stratify) std::ranges::stable_sort(deck, {}, [&](int row) { return data.targets[row]; });
  std::vector<bool> held(data.rows);
  for (std::size_t place = 0; place < deck.size(); ++place)
    held[deck[place]] = holds(static_cast<int>(place));
  Split split;
  for (const int row : rows) (held[row] ? split.test : split.train).push_back(row);
  return split;
}

Split hold_out(const Dataset& data, const Settings& settings, const std::vector<int>& rows, double share) {
  const int total = static_cast<int>(rows.size());
  const std::int64_t held = part_of(total, share);
  return deal(data, settings, rows,
              [=](int place) { return (place + 1) * held / total > place * held / total; });
}

Split fold_of(const Dataset& data, const Settings& settings, const std::vector<int>& rows, int fold) {
  if (settings.folds == 1) return hold_out(data, settings, rows, settings.test_share);
  return deal(data, settings, rows, [&](int place) { return place % settings.folds == fold; });
}

Split outer_split(const Dataset& data, const Settings& settings, std::uint32_t seed, int fold) {
  std::vector<int> rows(data.rows);
  std::iota(rows.begin(), rows.end(), 0);
  Random(seed, 0, Purpose::kFolds).shuffle(rows);
  if (settings.task == "final") return {rows, rows};
  if (settings.folds > 1 || data.test_rows == 0) return fold_of(data, settings, rows, fold);
  Split split;
  for (const int row : rows) (row < data.rows - data.test_rows ? split.train : split.test).push_back(row);
  return split;
}

/// Gives that share of the training rows another class, or the real target of some training row.
void add_label_noise(const Dataset& data, double share, Random random, Split& split) {
  std::vector<int> rows = split.train;
  random.shuffle(rows);
  const int count = static_cast<int>(rows.size());
  split.noisy_targets = data.targets;
  for (const int row : std::span(rows).first(std::lround(count * share))) {
    split.noisy_targets[row] =
        data.real_targets()
            ? data.targets[rows[random.below(count)]]
            : static_cast<float>((static_cast<int>(data.targets[row]) + 1 + random.below(data.classes - 1)) %
                                 data.classes);
  }
}

}  // namespace

Split make_split(const Dataset& data, const Settings& settings, std::uint32_t seed, int fold, int inner) {
  Split split = outer_split(data, settings, seed, fold);
  if (settings.train_share < 1)
    split.train = hold_out(data, settings, split.train, 1 - settings.train_share).train;
  if (settings.label_noise > 0) {
    add_label_noise(data, settings.label_noise, Random(seed, fold, Purpose::kNoise), split);
  }
  if (inner >= 0) {
    Random(seed, fold, Purpose::kInnerFolds).shuffle(split.train);
    Split nested = fold_of(data, settings, split.train, inner);
    split.train = std::move(nested.train);
    split.test = std::move(nested.test);
  }
  if (settings.patience > 0) {
    Split watched = hold_out(data, settings, split.train, kWatchShare);
    split.train = std::move(watched.train);
    split.watch = std::move(watched.test);
  }
  return split;
}

int most_train_rows(const Dataset& data, const Settings& settings) {
  int rows = data.rows;
  if (settings.task != "final") {
    const int single = data.test_rows > 0 ? data.test_rows : part_of(rows, settings.test_share);
    rows -= settings.folds > 1 ? rows / settings.folds : single;
  }
  if (settings.train_share < 1) rows -= part_of(rows, 1 - settings.train_share);
  if (settings.patience > 0) rows -= part_of(rows, kWatchShare);
  return rows;
}

}  // namespace prunelab
