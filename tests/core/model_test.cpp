#include "model/model.hpp"

#include "support/checks.hpp"
#include "support/examples.hpp"

namespace prunelab::test {
namespace {

constexpr float kMissing = std::numeric_limits<float>::quiet_NaN();

Dataset table_of(int inputs, std::vector<float> values) {
  Dataset data;
  data.inputs = inputs;
  data.rows = static_cast<int>(values.size()) / inputs;
  data.classes = 2;
  data.has_missing = true;
  data.floats = std::move(values);
  data.targets.resize(data.rows);
  return data;
}

}  // namespace

TEST_CASE("A missing value becomes the mean of the training rows, and an empty column does nothing") {
  const Dataset data = table_of(2, {0, kMissing, kMissing, kMissing, 1, kMissing, 8, kMissing, 100, 5});
  const Scaler scaler(data, range(0, 4), "min-max");
  const Matrix row(1, 2);
  scaler.read_row(data, 1, row.view().data);
  CHECK(distance(values_of(row), {3.0 / 8, 0}) < 1e-7);
  scaler.read_row(data, 4, row.view().data);
  CHECK(distance(values_of(row), {12.5, 0}) < 1e-6);
}

TEST_CASE("A model answers as its formula says") {
  // One ReLU neuron h = max(0, 1 + 2 x'), with x' = (x - 10) / 2 and 12 for a missing x; then z = (h, 0.5 -
  // h).
  Scaler scaler(1);
  scaler.offset[0] = 10;
  scaler.scale[0] = 0.5;
  scaler.fill[0] = 12;
  scaler.target_mean = 100;
  scaler.target_spread = 10;
  Model model{Network({matrix_of({{1}, {2}}), matrix_of({{0, 0.5}, {1, -1}})}), scaler, "relu", "linear"};
  const Dataset rows = table_of(1, {0, kMissing});
  const auto logistic = [](double z) { return 1 / (1 + std::exp(-z)); };

  CHECK(distance(predict(model, rows, true).hidden, {0, 3}) == 0);
  CHECK(distance(predict(model, rows, false).outputs, {100, 105, 130, 75}) == 0);
  model.output = "sigmoid";
  CHECK(distance(predict(model, rows, false).outputs, {0.5, logistic(0.5), logistic(3), logistic(-2.5)}) <
        1e-6);
  model.output = "softmax";
  CHECK(distance(predict(model, rows, false).outputs,
                 {logistic(-0.5), logistic(0.5), logistic(5.5), logistic(-5.5)}) < 1e-6);
}

TEST_CASE("Balanced accuracy weighs each class alike") {
  const auto cost = make_cost(Settings{}, false);
  Score score(*cost, 3);
  const Matrix always_first = matrix_of({{2, 1, 0}, {2, 1, 0}, {2, 1, 0}, {2, 1, 0}});
  score.add(always_first.view(), matrix_of({{1, 0, 0}, {1, 0, 0}, {1, 0, 0}, {0, 1, 0}}).view());
  CHECK(score.accuracy() == 0.75);
  CHECK(score.balanced_accuracy() == 0.5);
}

TEST_CASE("The input penalty drops the columns that say nothing") {
  Dataset data = blobs(90, 5, 3);
  Dice dice(8);
  for (int row = 0; row < data.rows; ++row) {
    for (const int col : {3, 4}) data.floats[row * data.inputs + col] = dice.real(0, 1);
  }
  Settings settings = pruning({6});
  settings.input_penalty = 1;
  settings.ramp_epochs = 100;
  settings.ramp_start = 0.01;
  Trainer trainer = trainer_on(data, settings);
  take_steps(trainer, 300);
  CHECK(trainer.measure(Pool::serial()).test_accuracy == 1);
  CHECK(trainer.state().network.outgoing_norm(-1, 3) == 0);
  CHECK(trainer.state().network.outgoing_norm(-1, 4) == 0);
}

}  // namespace prunelab::test
