#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "data/split.hpp"
#include "optimizer/optimizer.hpp"
#include "penalty/regularizer.hpp"
#include "trainer/backprop.hpp"
#include "trainer/metrics.hpp"
#include "trainer/pruner.hpp"

namespace prunelab {

/// From the inputs to the outputs, before any pruning.
std::vector<int> widths_for(const Dataset& data, const Settings& settings);

/// lambda grows geometrically from ramp_start * lambda at epoch 0 to its full value at ramp_epochs.
double lambda_at(const Settings& settings, double epoch);

inline constexpr int kAllRows = std::numeric_limits<int>::max();

/// The most rows that each part of a measurement looks at.
struct Extent {
  int train = kAllRows;
  int test = kAllRows;
  int gradient = kAllRows;
};

/// Trains one network on one split. It minimizes E(W) + lambda * R(W), and then refits E(W) alone.
class Trainer {
 public:
  /// The data and the settings must outlive the trainer.
  Trainer(const Dataset& data, const Settings& settings, const Split& split, std::uint32_t seed, int fold);

  /// One update, from the next batch. It allocates nothing.
  void step(Pool& pool);

  /// Ends the penalized phase, and removes the neurons that are at or under the threshold.
  void finish_training();

  /// Starts a fresh optimizer with no penalty. Weights at or under the threshold become zero and stay so.
  void begin_refit();

  Metrics measure(Pool& pool, const Extent& extent = {});

  [[nodiscard]] const TrainerState& state() const { return state_; }
  void restore(const TrainerState& state);

  /// After `measure`, the gradient of the objective.
  [[nodiscard]] const Layers& gradient() const { return gradient_; }

  /// lambda * R(W), for the lambda now in force.
  [[nodiscard]] double penalty() const;

  [[nodiscard]] int batch_size() const { return batch_size_; }
  [[nodiscard]] int steps_per_epoch() const { return (train_.size() + batch_size_ - 1) / batch_size_; }

 private:
  [[nodiscard]] float lambda() const;
  [[nodiscard]] float rate(int layer) const;
  [[nodiscard]] Block penalized_part(const Block& block) const;
  Feed& feed_for(std::int64_t epoch);
  void update(const Block& block, float lambda);
  Score score(Feed& feed, int rows, int gradient_rows, Pool& pool);
  double finish_gradient();

  const Dataset& data_;
  const Settings& settings_;
  std::uint32_t seed_;
  int fold_;
  std::vector<int> widths_;
  int batch_size_;
  bool proximal_;

  std::unique_ptr<Cost> cost_;
  std::unique_ptr<Optimizer> optimizer_;
  std::vector<Regularizer> regularizers_;
  TrainerState state_;
  Layers gradient_;
  Backprop backprop_;
  Pruner pruner_;

  Scaler scaler_;
  Feed train_;
  Feed test_;
  /// The training rows again, reshuffled every epoch, when a batch is less than all of them.
  std::optional<Feed> shuffled_;
  std::int64_t shuffled_for_ = -1;
};

}  // namespace prunelab
