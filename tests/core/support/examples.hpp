#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <random>
#include <vector>

#include "trainer/trainer.hpp"

namespace prunelab::test {

/// Seeded numbers that owe nothing to the core's own streams, and are the same in every standard library.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  float real(double low, double high) {
    return static_cast<float>(low + (high - low) * static_cast<double>(engine_()) * 0x1p-32);
  }

  /// Both ends included.
  int whole(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

  bool chance(double probability) { return real(0, 1) < probability; }

 private:
  std::mt19937 engine_;
};

inline std::vector<int> range(int first, int end) {
  std::vector<int> numbers(end - first);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

/// Classes that are easy to tell apart: input i is raised in the rows of class i % classes.
inline Dataset blobs(int rows, int inputs, int classes) {
  Dice dice(1);
  Dataset data;
  data.rows = rows;
  data.inputs = inputs;
  data.classes = classes;
  for (int row = 0; row < rows; ++row) {
    data.targets.push_back(static_cast<float>(row % classes));
    for (int i = 0; i < inputs; ++i) {
      data.floats.push_back(dice.real(0, 0.5) + (i % classes == row % classes ? 0.6F : 0.0F));
    }
  }
  return data;
}

/// Bytes, most of them zero.
inline Dataset pixels(int rows, int inputs, int classes) {
  Dataset data = blobs(rows, inputs, classes);
  for (const float value : data.floats)
    data.bytes.push_back(value > 0.8F ? static_cast<int>(200 * value) : 0);
  data.floats.clear();
  return data;
}

/// Trains on the first four fifths of the rows.
inline Split leading_split(const Dataset& data) {
  const int train = data.rows * 4 / 5;
  return {.train = range(0, train), .test = range(train, data.rows)};
}

inline Trainer trainer_on(const Dataset& data, const Settings& settings) {
  return {data, settings, leading_split(data), settings.seed, 0};
}

/// Settings under which neurons die within a few dozen steps on `blobs`.
inline Settings pruning(std::vector<int> hidden) {
  Settings settings;
  settings.hidden = std::move(hidden);
  settings.cost = "cross-entropy";
  settings.penalty = "group-lasso";
  settings.lambda = 0.02;
  settings.incoming_l2 = 0.02;
  settings.optimizer = "adam";
  return settings;
}

inline void take_steps(Trainer& trainer, int steps, Pool& pool = Pool::serial()) {
  for (int step = 0; step < steps; ++step) trainer.step(pool);
}

template <typename Edit>
void edit_weights(Trainer& trainer, Edit edit) {
  TrainerState state = trainer.state();
  edit(state.network.layers);
  trainer.restore(state);
}

/// Row after row, without the padding.
inline std::vector<float> values_of(const Matrix& matrix) {
  std::vector<float> values;
  for (int row = 0; row < matrix.rows(); ++row) {
    values.insert(values.end(), matrix.view().row(row), matrix.view().row(row) + matrix.cols());
  }
  return values;
}

inline std::vector<float> values_of(const Layers& layers) {
  std::vector<float> values;
  for (const Matrix& layer : layers) std::ranges::copy(values_of(layer), std::back_inserter(values));
  return values;
}

inline Matrix matrix_of(const std::vector<std::vector<float>>& rows) {
  Matrix matrix(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()));
  for (int row = 0; row < matrix.rows(); ++row) std::ranges::copy(rows[row], matrix.view().row(row));
  return matrix;
}

/// Unlike ==, it tells 0 from -0.
inline bool same_bits(const std::vector<float>& a, const std::vector<float>& b) {
  const auto bits = [](float x) { return std::bit_cast<std::uint32_t>(x); };
  return std::ranges::equal(a, b, {}, bits, bits);
}

inline std::vector<float> weights_of(const Trainer& trainer) {
  return values_of(trainer.state().network.layers);
}

}  // namespace prunelab::test
