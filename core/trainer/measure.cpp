// The parts of Trainer that look at the network and never change it.

#include <algorithm>
#include <cmath>

#include "trainer/trainer.hpp"

namespace prunelab {

Metrics Trainer::measure(Pool& pool, const Extent& extent) {
  const Score train = score(train_, extent.train, extent.gradient, pool);
  const Score test = score(test_, extent.test, 0, pool);
  Metrics metrics{.train_cost = train.mean_cost(),
                  .test_cost = test.mean_cost(),
                  .train_accuracy = train.accuracy(),
                  .test_accuracy = test.accuracy(),
                  .gradient_norm = finish_gradient(),
                  .balanced_accuracy = test.balanced_accuracy(),
                  .train_rmse = std::sqrt(2 * train.mean_cost()) * scaler_.target_spread,
                  .test_rmse = std::sqrt(2 * test.mean_cost()) * scaler_.target_spread,
                  .output_cost = train.mean_output_cost()};
  count_pruned(state_.network, widths_, static_cast<float>(settings_.threshold), metrics);
  return metrics;
}

PaperFigures Trainer::paper_figures(Pool& pool, int gradient_rows) {
  PaperFigures figures = count_as_the_paper(state_.network, widths_, static_cast<float>(settings_.threshold));
  score(train_, gradient_rows, gradient_rows, pool);
  figures.gradient_norm = finish_gradient();
  return figures;
}

double Trainer::watched_cost(Pool& pool) { return score(watched_, kAllRows, 0, pool).mean_cost(); }

Score Trainer::score(Feed& feed, int rows, int gradient_rows, Pool& pool) {
  rows = std::min(rows, feed.size());
  gradient_rows = std::min(gradient_rows, rows);
  Score score(*cost_, data_.classes);
  for (int first = 0; first < rows;) {
    const bool differentiate = first < gradient_rows;
    const int count = std::min(backprop_.slots(), (differentiate ? gradient_rows : rows) - first);
    const float scale = differentiate ? static_cast<float>(settings_.error_scale / gradient_rows) : 0.0F;
    const Samples samples = backprop_.propagate(state_.network, feed, first, count, scale, pool);
    score.add(backprop_.outputs(state_.network, count), samples.targets);
    if (differentiate) backprop_.gradient(samples, gradient_, first > 0, pool, [](const Block&) {});
    first += count;
  }
  return score;
}

/// Adds the penalty's part to the gradient of the error, and returns its norm. A weight that a proximal step
/// or the refit holds at zero is left out: it is at rest, whatever the error's slope there.
double Trainer::finish_gradient() {
  const Layers& weights = state_.network.layers;
  const bool zeros_rest = state_.phase == Phase::kRefit || (proximal_ && lambda() > 0 && state_.step > 0);
  double squares = 0;
  for (int layer = 0; layer < state_.network.depth(); ++layer) {
    const Block all{layer, 0, weights[layer].rows()};
    const Block penalized = penalized_part(all);
    if (lambda() > 0) {
      regularizers_[layer].add_subgradient(penalized.of(weights), lambda(), penalized.of(gradient_));
    }
    if (zeros_rest) hold_zeros(all.of(weights), all.of(gradient_));
    squares += flat(all.of(gradient_)).square().sum();
  }
  return std::sqrt(squares);
}

double Trainer::penalty() const {
  const Layers& weights = state_.network.layers;
  double sum = 0;
  for (int layer = 0; layer < state_.network.depth(); ++layer) {
    sum += regularizers_[layer].value(penalized_part({layer, 0, weights[layer].rows()}).of(weights));
  }
  return lambda() * sum;
}

}  // namespace prunelab
