#include "trainer/trainer.hpp"

#include <algorithm>
#include <cmath>

namespace prunelab {
namespace {

/// The steps between two looks for dead neurons.
constexpr int kPruneInterval = 10;

}  // namespace

std::vector<int> widths_for(const Dataset& data, const Settings& settings) {
  std::vector<int> widths{data.inputs};
  for (const int width : settings.hidden) widths.push_back(width);
  widths.push_back(data.outputs());
  return widths;
}

double lambda_at(const Settings& settings, double epoch) {
  if (settings.penalty == "none") return 0;
  const double left = settings.ramp_epochs - std::floor(epoch);
  return left > 0 ? settings.lambda * std::pow(settings.ramp_start, left / settings.ramp_epochs)
                  : settings.lambda;
}

Trainer::Trainer(const Dataset& data, const Settings& settings, const Split& split, std::uint32_t seed,
                 int fold)
    : data_(data),
      settings_(settings),
      seed_(seed),
      fold_(fold),
      widths_(widths_for(data, settings)),
      batch_size_(std::min(settings.batch_size > 0 ? settings.batch_size : kAllRows,
                           static_cast<int>(split.train.size()))),
      proximal_(settings.update == "proximal"),
      cost_(make_cost(settings, data.real_targets())),
      optimizer_(make_optimizer(settings)),
      state_{.network = Network(widths_, settings.init, Random(seed, fold, Purpose::kWeights)),
             .moments = std::vector(optimizer_->moment_count(), layers_of(widths_)),
             .was_silent = {}},
      gradient_(layers_of(widths_)),
      backprop_(state_.network, settings, *cost_),
      pruner_(state_.network),
      scaler_(data, split.train, settings.scaling),
      train_(data, scaler_, *cost_, split.train, backprop_.slots(), false),
      test_(data, scaler_, *cost_, split.test, backprop_.slots(), false) {
  const int depth = state_.network.depth();
  for (int layer = 0; layer < depth; ++layer) regularizers_.emplace_back(settings, layer, depth);
  for (const int width : settings.hidden) state_.was_silent.emplace_back(width);
  if (batch_size_ < train_.size())
    shuffled_.emplace(data, scaler_, *cost_, split.train, backprop_.slots(), true);
}

void Trainer::step(Pool& pool) {
  Feed& feed = feed_for(state_.step / steps_per_epoch());
  const int begin = static_cast<int>(state_.step % steps_per_epoch()) * batch_size_;
  const int end = std::min(begin + batch_size_, feed.size());
  // A short last batch makes a short step, so that every row counts the same.
  const float scale = 1.0F / static_cast<float>(batch_size_);
  const float strength = lambda();
  optimizer_->begin_step(state_.step + 1);

  for (int first = begin; first < end; first += backprop_.slots()) {
    const int count = std::min(backprop_.slots(), end - first);
    const Samples samples = backprop_.propagate(state_.network, feed, first, count, scale, pool);
    backprop_.gradient(samples, gradient_, first > begin, pool, [&](const Block& block) {
      if (first + count == end) update(block, strength);
    });
  }

  ++state_.step;
  if (proximal_ && strength > 0 && state_.step % kPruneInterval == 0)
    pruner_.remove_silent(state_, gradient_);
}

/// Works through the block in pieces small enough to stay in the first-level cache from stage to stage.
void Trainer::update(const Block& block, float lambda) {
  constexpr int kPieceFloats = 1536;
  const Layers& weights = state_.network.layers;
  const Regularizer& regularizer = regularizers_[block.layer];
  const int piece_rows = std::max(1, kPieceFloats / block.of(weights).stride);

  for (int row = 0; row < block.rows; row += piece_rows) {
    const Block piece{block.layer, block.first + row, std::min(piece_rows, block.rows - row)};
    const Block penalized = penalized_part(piece);
    Descent descent{.weights = piece.of(weights),
                    .gradient = piece.of(gradient_),
                    .moments = {},
                    .rate = rate(block.layer),
                    .steps_wanted = lambda > 0,
                    .step_per_row = lambda > 0 && regularizer.shrinks_rows()};
    for (std::size_t i = 0; i < state_.moments.size(); ++i) descent.moments[i] = piece.of(state_.moments[i]);

    if (state_.phase == Phase::kRefit) hold_zeros(descent.weights, descent.gradient);
    if (lambda > 0) regularizer.before_step(penalized.of(weights), lambda, penalized.of(gradient_));
    optimizer_->descend(descent);
    if (lambda > 0) regularizer.after_step(penalized.of(weights), lambda, penalized.of(gradient_));
  }
}

void Trainer::finish_training() {
  pruner_.remove_weak(state_, gradient_, static_cast<float>(settings_.threshold));
}

void Trainer::begin_refit() {
  const auto threshold = static_cast<float>(settings_.threshold);
  for (Matrix& layer : state_.network.layers) {
    for_each_pack([=](Pack& w) { w = abs(w) <= threshold ? Pack{} : w; }, layer.view());
  }
  for (Layers& moment : state_.moments) {
    for (Matrix& layer : moment) flat(layer.view()).setZero();
  }
  state_.phase = Phase::kRefit;
  state_.step = 0;
}

void Trainer::restore(const TrainerState& state) {
  state_ = state;
  gradient_ = state.network.layers;  // For the shapes: every step overwrites the values.
}

float Trainer::lambda() const {
  if (state_.phase == Phase::kRefit) return 0;
  return static_cast<float>(lambda_at(settings_, static_cast<double>(state_.step) / steps_per_epoch()));
}

float Trainer::rate(int layer) const {
  double rate = settings_.learning_rate;
  // The curvature under a linear output grows with the number of its inputs.
  if (settings_.output_rate_cap > 0 && layer + 1 == state_.network.depth()) {
    rate = std::min(rate, settings_.output_rate_cap / state_.network.layers[layer].rows());
  }
  return static_cast<float>(state_.phase == Phase::kRefit ? rate * settings_.refit_rate : rate);
}

Block Trainer::penalized_part(const Block& block) const {
  return block.first == 0 && !settings_.penalize_bias ? Block{block.layer, 1, block.rows - 1} : block;
}

Feed& Trainer::feed_for(std::int64_t epoch) {
  if (!shuffled_) return train_;
  if (state_.phase == Phase::kRefit) epoch += settings_.epochs;
  if (shuffled_for_ != epoch) shuffled_->shuffle(Random(seed_, fold_, Purpose::kBatches, epoch));
  shuffled_for_ = epoch;
  return *shuffled_;
}

}  // namespace prunelab
