#include "support/checks.hpp"
#include "support/examples.hpp"

namespace prunelab::test {
namespace {

std::vector<int> sorted(std::vector<int> rows) {
  std::ranges::sort(rows);
  return rows;
}

/// 60, 30 and 13 rows of three classes, in that order.
Dataset uneven_classes() {
  Dataset data = blobs(103, 1, 3);
  for (int row = 0; row < data.rows; ++row)
    data.targets[row] = static_cast<float>(std::clamp(row / 30 - 1, 0, 2));
  return data;
}

std::vector<float> class_counts(const Dataset& data, const std::vector<int>& rows) {
  std::vector<float> counts(data.classes);
  for (const int row : rows) ++counts[static_cast<int>(data.targets[row])];
  return counts;
}

/// The first two rows train. The middle column is constant in them.
Dataset three_rows() {
  Dataset data = blobs(3, 3, 2);
  data.floats = {2, 7, 10, 6, 7, 0, 10, 99, -5};
  return data;
}

std::vector<float> scaled_rows(const Dataset& data, const char* scaling) {
  const Scaler scaler(data, range(0, 2), scaling);
  const Matrix rows(data.rows, data.inputs);
  for (int row = 0; row < data.rows; ++row) scaler.read_row(data, row, rows.view().row(row));
  return values_of(rows);
}

}  // namespace

TEST_CASE("The folds hold out every row once, in even shares, and train on all the others") {
  const Dataset data = uneven_classes();
  Settings settings;
  settings.folds = GENERATE(2, 5, 103);
  settings.stratify = GENERATE(true, false);
  CAPTURE(settings.folds, settings.stratify);
  std::vector<int> held;
  std::size_t most_trained = 0;
  for (int fold = 0; fold < settings.folds; ++fold) {
    Split split = make_split(data, settings, 7, fold);
    CHECK(std::abs(static_cast<double>(split.test.size()) - 103.0 / settings.folds) < 1);
    most_trained = std::max(most_trained, split.train.size());
    held.insert(held.end(), split.test.begin(), split.test.end());
    split.train.insert(split.train.end(), split.test.begin(), split.test.end());
    CHECK(sorted(split.train) == range(0, 103));
  }
  CHECK(sorted(held) == range(0, 103));
  CHECK(most_train_rows(data, settings) == static_cast<int>(most_trained));
}

TEST_CASE("A stratified fold or single split holds its share of each class, to within a row") {
  const Dataset data = uneven_classes();
  Settings settings;
  settings.folds = GENERATE(1, 5);
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    for (int fold = 0; fold < settings.folds; ++fold) {
      CHECK(distance(class_counts(data, make_split(data, settings, seed, fold).test), {12, 6, 2.6}) < 1);
    }
  }
}

TEST_CASE("Another seed holds out other rows") {
  const Dataset data = uneven_classes();
  Settings settings;
  settings.folds = GENERATE(1, 5);
  CHECK(sorted(make_split(data, settings, 1, 0).test) != sorted(make_split(data, settings, 2, 0).test));
}

TEST_CASE("A single split leaves a row on each side, whatever its share") {
  const Dataset data = blobs(10, 1, 2);
  Settings settings;
  settings.test_share = 0.01;
  CHECK(make_split(data, settings, 0, 0).test.size() == 1);
  settings.test_share = 0.99;
  CHECK(make_split(data, settings, 0, 0).train.size() == 1);
}

TEST_CASE("One fold uses the data set's own test split") {
  Dataset data = uneven_classes();
  data.test_rows = 10;
  const Split split = make_split(data, Settings{}, 3, 0);
  CHECK(sorted(split.train) == range(0, 93));
  CHECK(sorted(split.test) == range(93, 103));
}

TEST_CASE("Scaling is fitted on the training rows alone, and silences a column that is constant there") {
  const Dataset data = three_rows();
  CHECK(distance(scaled_rows(data, "min-max"), {0, 0, 1, 1, 0, 0, 2, 0, -0.5}) < 1e-6);
  CHECK(distance(scaled_rows(data, "standard"), {-1, 0, 1, 1, 0, -1, 3, 0, -2}) < 1e-6);
}

TEST_CASE("A shared range scales all columns alike, and no scaling changes nothing") {
  const Dataset data = three_rows();
  CHECK(distance(scaled_rows(data, "shared-range"), {0.2, 0.7, 1, 0.6, 0.7, 0, 1, 9.9, -0.5}) < 1e-6);
  CHECK(same_bits(scaled_rows(data, "none"), data.floats));
}

TEST_CASE("Held-out rows have no effect on the weights") {
  const Dataset data = blobs(20, 3, 2);
  Dataset altered = data;
  std::fill(altered.floats.end() - 12, altered.floats.end(), 1000.0F);
  std::fill(altered.targets.end() - 4, altered.targets.end(), 0.0F);
  Settings settings = pruning({4});
  settings.scaling = GENERATE("min-max", "standard", "shared-range");
  Trainer one = trainer_on(data, settings);
  Trainer other = trainer_on(altered, settings);
  take_steps(one, 10);
  take_steps(other, 10);
  CHECK(same_bits(weights_of(one), weights_of(other)));
}

TEST_CASE("Inputs stored as bytes train to the same bits as floats") {
  const Dataset bytes = pixels(40, 37, 3);
  Dataset floats = bytes;
  floats.floats.assign(bytes.bytes.begin(), bytes.bytes.end());
  floats.bytes.clear();
  Settings settings = pruning({33});
  settings.scaling = GENERATE("min-max", "standard", "shared-range", "none");
  settings.batch_size = GENERATE(0, 10);
  Trainer one = trainer_on(bytes, settings);
  Trainer other = trainer_on(floats, settings);
  take_steps(one, 10);
  take_steps(other, 10);
  CHECK(same_bits(weights_of(one), weights_of(other)));
}

TEST_CASE("An epoch of mini-batches visits every row once, in an order of its own") {
  // Row r alone has input r, so the weights of that input move only in a step that visits the row.
  Dataset data = blobs(15, 12, 2);
  std::ranges::fill(data.floats, 0.0F);
  for (std::size_t row = 0; row < 12; ++row) data.floats[row * 13] = 1;
  Settings settings;
  settings.batch_size = 5;
  Trainer trainer = trainer_on(data, settings);
  std::vector<std::vector<int>> visits(2);
  for (int step = 0; step < 6; ++step) {
    const Matrix before = trainer.state().network.layers[0];
    take_steps(trainer, 1);
    for (int row = 0; row < 12; ++row) {
      const float moved = trainer.state().network.layers[0](1 + row, 0) - before(1 + row, 0);
      if (std::abs(moved) > 1e-6) visits[step / 3].push_back(row);
    }
  }
  CHECK(sorted(visits[0]) == range(0, 12));
  CHECK(sorted(visits[1]) == range(0, 12));
  CHECK(visits[0] != visits[1]);
}

TEST_CASE("A real-valued target is standardized, and scored by R squared") {
  // The training rows have a correlation of 0.8, and targets of variance 125 around 1015.
  Dataset data;
  data.rows = 6;
  data.inputs = 1;
  data.floats = {0, 1, 2, 3, 1.5, 4};
  data.targets = {1000, 1020, 1010, 1030, 1015, 1045};
  Settings settings;
  settings.scaling = "standard";
  Trainer trainer = trainer_on(data, settings);
  take_steps(trainer, 300);
  const Metrics metrics = trainer.measure(Pool::serial());
  CHECK(distance(weights_of(trainer), {0, 0.8}) < 1e-5);
  CHECK_THAT(metrics.train_cost, WithinAbs(0.18, 1e-5));
  CHECK_THAT(metrics.train_accuracy, WithinAbs(0.64, 1e-5));
  // It predicts 1015 and 1035 for the held-out rows.
  CHECK_THAT(metrics.test_accuracy, WithinAbs(1 - 100.0 / 450, 1e-5));
}

TEST_CASE("Accuracy is the share of rows whose own class has the largest output") {
  Dataset data = blobs(5, 2, 2);
  data.floats = {1, 0, 0, 1, 1, 0, 1, 0, 0, 1};  // The classes are 0, 1, 0, 1 and 0.
  Settings settings;
  settings.cost = GENERATE("squared", "contraction", "cross-entropy");
  Trainer trainer = trainer_on(data, settings);
  edit_weights(trainer, [](Layers& layers) { layers[0] = matrix_of({{-5, -5}, {1, 0}, {0, 1}}); });
  const Metrics metrics = trainer.measure(Pool::serial());
  CHECK(metrics.train_accuracy == 0.75);
  CHECK(metrics.test_accuracy == 0);
}

}  // namespace prunelab::test
