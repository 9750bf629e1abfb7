#include "support/checks.hpp"
#include "support/runs.hpp"

namespace prunelab::test {

TEST_CASE("A cut removes the neuron that it names by its first place, at its epoch") {
  const Dataset data = blobs(30, 3, 3);
  Settings settings;
  settings.hidden = {5};
  settings.events = {{.epoch = 2, .kind = "cut", .to = 1},
                     {.epoch = 4, .kind = "cut", .to = 3},
                     {.epoch = 4, .kind = "cut", .to = 1}};
  settings.epochs = 10;
  Trainer trainer = trainer_on(data, settings);
  take_steps(trainer, 2);
  CHECK(trainer.state().network.ids[0] == range(0, 5));
  take_steps(trainer, 3);
  CHECK(trainer.state().network.ids[0] == std::vector{0, 2, 4});
}

TEST_CASE("An edit sets the weight that it names, wherever removals have moved it") {
  const Dataset data = blobs(30, 3, 3);
  Settings settings;
  settings.hidden = {4};
  settings.learning_rate = 1e-9;
  settings.events = {{.epoch = 0, .kind = "cut", .to = 0},
                     {.epoch = 1, .kind = "weight", .value = 7, .layer = 1, .from = 2, .to = 1},
                     {.epoch = 1, .kind = "weight", .value = -5, .layer = 0, .from = -1, .to = 3},
                     {.epoch = 1, .kind = "weight", .value = 99, .layer = 1, .from = 0, .to = 0}};
  Trainer trainer = trainer_on(data, settings);
  take_steps(trainer, 2);
  const Layers& layers = trainer.state().network.layers;
  CHECK_THAT(layers[1](2, 1), WithinAbs(7, 1e-6));
  CHECK_THAT(layers[0](0, 2), WithinAbs(-5, 1e-6));
  CHECK(std::ranges::max(weights_of(trainer)) < 8);
}

TEST_CASE("A lambda or a rate set in mid-run holds from its epoch on") {
  const Dataset data = blobs(30, 3, 3);
  Settings plain = pruning({6});
  plain.optimizer = "gd";
  Settings changed = plain;
  changed.events = {{.epoch = 5, .kind = "lambda", .value = 0.3}, {.epoch = 5, .kind = "rate", .value = 0.7}};
  Settings later = plain;
  later.lambda = 0.3;
  later.learning_rate = 0.7;

  Trainer before = trainer_on(data, plain);
  take_steps(before, 5);
  Trainer after = trainer_on(data, later);
  after.restore(before.state());
  take_steps(after, 4);
  Trainer whole = trainer_on(data, changed);
  take_steps(whole, 9);
  CHECK(same_bits(weights_of(whole), weights_of(after)));
}

TEST_CASE("A run given in steps takes exactly that many") {
  const Dataset data = blobs(50, 3, 3);
  Settings settings;
  settings.hidden = {4};
  settings.batch_size = 7;
  settings.steps = 23;
  Trainer trainer(data, settings, make_split(data, settings, 0, 0), 0, 0);
  take_steps(trainer, 23);
  CHECK(same_bits(weights_of(run(data, settings).at(0)), weights_of(trainer)));
}

TEST_CASE("Label noise changes that share of the training labels, and no held-out one") {
  const Dataset data = blobs(100, 3, 4);
  Settings settings;
  settings.label_noise = 0.25;
  settings.train_share = 0.5;
  const Split split = make_split(data, settings, 1, 0);
  const auto changed = [&](int row) { return split.noisy_targets[row] != data.targets[row]; };
  CHECK(split.train.size() == 40);
  CHECK(split.test.size() == 20);
  CHECK(std::ranges::count_if(split.train, changed) == 10);
  CHECK(std::ranges::count_if(split.test, changed) == 0);
}

TEST_CASE("Early stopping ends at the epoch that suited the watched rows best") {
  const Dataset data = blobs(60, 12, 3);
  Settings settings = pruning({12});
  settings.penalty = "none";
  settings.label_noise = 0.3;
  settings.epochs = 150;
  settings.patience = 40;
  const Split split = make_split(data, settings, 0, 0);
  CHECK(split.watch.size() == 10);
  CHECK(std::ranges::find_first_of(split.train, split.watch) == split.train.end());

  Trainer trainer(data, settings, split, 0, 0);
  std::vector<double> costs;
  for (int epoch = 0; epoch <= settings.epochs; ++epoch) {
    costs.push_back(trainer.watched_cost(Pool::serial()));
    take_steps(trainer, 1);
  }
  const auto best = static_cast<double>(std::ranges::min_element(costs) - costs.begin());
  const Report report = run(data, settings).at(0);
  CHECK(best > 0);
  CHECK(report.stopped_at == best);
  Trainer stopped(data, settings, split, 0, 0);
  take_steps(stopped, static_cast<int>(best));
  CHECK(same_bits(weights_of(report), weights_of(stopped)));
}

}  // namespace prunelab::test
