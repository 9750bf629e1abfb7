#include "trainer/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace prunelab {
namespace {

Scaler scaler_for(const Dataset& data, const Settings& settings, const Split& split) {
  if (!settings.scale_on_all_rows) return {data, split.train, settings.scaling};
  std::vector<int> rows(data.rows);
  std::iota(rows.begin(), rows.end(), 0);
  return {data, rows, settings.scaling};
}

}  // namespace

std::vector<int> widths_for(const Dataset& data, const Settings& settings) {
  std::vector<int> widths{data.inputs};
  for (const int width : settings.hidden) widths.push_back(width);
  widths.push_back(data.outputs());
  return widths;
}

double train_epochs(const Dataset& data, const Settings& settings) {
  if (settings.steps == 0) return settings.epochs;
  const double rows = most_train_rows(data, settings);
  return settings.steps / (settings.batch_size > 0 ? std::ceil(rows / settings.batch_size) : 1);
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
      train_epochs_(train_epochs(data, settings)),
      noisy_targets_(split.noisy_targets),
      cost_(make_cost(settings, data.real_targets())),
      optimizer_(make_optimizer(settings)),
      state_{.network = Network(widths_, settings.init, Random(seed, fold, Purpose::kWeights)),
             .moments = std::vector(optimizer_->moment_count(), layers_of(widths_)),
             .was_silent = {}},
      gradient_(layers_of(widths_)),
      backprop_(state_.network, settings, *cost_),
      pruner_(state_.network),
      scaler_(scaler_for(data, settings, split)),
      train_(source(), split.train, seen_targets()),
      test_(source(), split.test, data.targets),
      watched_(source(), split.watch, seen_targets()) {
  const int depth = state_.network.depth();
  for (int layer = 0; layer < depth; ++layer) regularizers_.emplace_back(settings, layer, depth);
  for (const int width : settings.hidden) state_.was_silent.emplace_back(width);
  if (batch_size_ < train_.size()) shuffled_.emplace(source(), split.train, seen_targets(), true);
}

void Trainer::step(Pool& pool) {
  apply_events();
  Feed& feed = feed_for(state_.step / steps_per_epoch());
  const int begin = static_cast<int>(state_.step % steps_per_epoch()) * batch_size_;
  const int end = std::min(begin + batch_size_, feed.size());
  // A short last batch makes a short step, so that every row counts the same.
  const auto scale = static_cast<float>(settings_.error_scale / batch_size_);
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
  const float layer_rate = rate(block.layer);
  const int piece_rows = std::max(1, kPieceFloats / block.of(weights).stride);

  for (int row = 0; row < block.rows; row += piece_rows) {
    const Block piece{block.layer, block.first + row, std::min(piece_rows, block.rows - row)};
    const Block penalized = penalized_part(piece);
    Descent descent{.weights = piece.of(weights),
                    .gradient = piece.of(gradient_),
                    .moments = {},
                    .rate = layer_rate,
                    .steps_wanted = lambda > 0,
                    .step_per_row = lambda > 0 && regularizer.shrinks_rows()};
    for (std::size_t i = 0; i < state_.moments.size(); ++i) descent.moments[i] = piece.of(state_.moments[i]);

    if (state_.phase == Phase::kRefit) hold_zeros(descent.weights, descent.gradient);
    if (lambda > 0) regularizer.before_step(penalized.of(weights), lambda, penalized.of(gradient_));
    optimizer_->descend(descent);
    if (lambda > 0) regularizer.after_step(penalized.of(weights), lambda, penalized.of(gradient_));
  }
}

void Trainer::apply_events() {
  for (const Event& event : settings_.events) {
    if (step_at(event.epoch) != state_.step) continue;
    edit_weights(state_.network, event);
    if (event.kind == "cut") pruner_.remove_weak(state_, gradient_, 0);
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

std::int64_t Trainer::step_at(double epoch) const {
  return std::llround((epoch - phase_start()) * steps_per_epoch());
}

std::int64_t Trainer::phase_steps() const {
  if (state_.phase == Phase::kRefit) return std::int64_t{settings_.refit_epochs} * steps_per_epoch();
  return settings_.steps > 0 ? settings_.steps : std::int64_t{settings_.epochs} * steps_per_epoch();
}

std::span<const float> Trainer::seen_targets() const {
  return noisy_targets_.empty() ? data_.targets : noisy_targets_;
}

float Trainer::lambda() const {
  return state_.phase == Phase::kRefit ? 0 : static_cast<float>(lambda_at(settings_, epoch()));
}

float Trainer::rate(int layer) const {
  double rate = rate_at(settings_, epoch());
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
  if (state_.phase == Phase::kRefit) epoch += static_cast<std::int64_t>(std::ceil(train_epochs_));
  if (shuffled_for_ != epoch) shuffled_->shuffle(Random(seed_, fold_, Purpose::kBatches, epoch));
  shuffled_for_ = epoch;
  return *shuffled_;
}

}  // namespace prunelab
