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
#include "trainer/timeline.hpp"

namespace prunelab {

/// From the inputs to the outputs, before any pruning.
std::vector<int> widths_for(const Dataset& data, const Settings& settings);

/// The length of the penalized phase. It has a fraction when it was given in steps.
double train_epochs(const Dataset& data, const Settings& settings);

/// The steps between two looks for dead neurons.
inline constexpr int kPruneInterval = 10;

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

  /// To be taken before `finish_training`.
  PaperFigures paper_figures(Pool& pool, int gradient_rows);

  /// The mean cost of the rows that early stopping watches.
  double watched_cost(Pool& pool);

  [[nodiscard]] const Scaler& scaler() const { return scaler_; }
  [[nodiscard]] const TrainerState& state() const { return state_; }
  void restore(const TrainerState& state);

  /// After `measure`, the gradient of the objective.
  [[nodiscard]] const Layers& gradient() const { return gradient_; }

  /// lambda * R(W), for the lambda now in force.
  [[nodiscard]] double penalty() const;

  /// Counts on through the refit.
  [[nodiscard]] double epoch() const {
    return phase_start() + static_cast<double>(state_.step) / steps_per_epoch();
  }

  /// The steps of the current phase that lead up to an epoch.
  [[nodiscard]] std::int64_t step_at(double epoch) const;

  /// The steps that the current phase takes, unless something stops it early.
  [[nodiscard]] std::int64_t phase_steps() const;

  [[nodiscard]] int batch_size() const { return batch_size_; }
  [[nodiscard]] int steps_per_epoch() const { return (train_.size() + batch_size_ - 1) / batch_size_; }

 private:
  [[nodiscard]] double phase_start() const { return state_.phase == Phase::kRefit ? train_epochs_ : 0; }
  [[nodiscard]] float lambda() const;
  [[nodiscard]] float rate(int layer) const;
  [[nodiscard]] Feed::Source source() const { return {data_, scaler_, *cost_, backprop_.slots()}; }
  [[nodiscard]] std::span<const float> seen_targets() const;
  void apply_events();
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
  double train_epochs_;
  std::vector<float> noisy_targets_;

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
  Feed watched_;
  /// The training rows again, reshuffled every epoch, when a batch is less than all of them.
  std::optional<Feed> shuffled_;
  std::int64_t shuffled_for_ = -1;
};

}  // namespace prunelab
