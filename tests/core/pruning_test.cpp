#include "experiment/snapshot.hpp"
#include "support/checks.hpp"
#include "support/examples.hpp"
#include "support/reference.hpp"

namespace prunelab::test {
namespace {

void silence(Layers& layers, int hidden_layer, const std::vector<int>& neurons) {
  for (const int neuron : neurons) row_array(layers[hidden_layer + 1].view(), 1 + neuron).setZero();
}

int count_denormals(const Layers& layers) {
  return static_cast<int>(
      std::ranges::count(values_of(layers), FP_SUBNORMAL, [](float x) { return std::fpclassify(x); }));
}

}  // namespace

TEST_CASE("Removing silent neurons keeps the predictions, and the ids of the others") {
  const Dataset data = blobs(20, 3, 3);
  Settings settings = pruning({9, 6});
  settings.scaling = "none";
  Trainer trainer = trainer_on(data, settings);
  edit_weights(trainer, [](Layers& layers) {
    silence(layers, 0, {0, 3, 4});
    silence(layers, 1, {1, 5});
  });
  const reference::Weights whole = reference::copy_of(trainer.state().network.layers);
  trainer.finish_training();

  const Network& network = trainer.state().network;
  CHECK(network.ids == std::vector<std::vector<int>>{{1, 2, 5, 6, 7, 8}, {0, 2, 3, 4}});
  for (int row = 0; row < data.rows; ++row) {
    CHECK(reference::outputs(reference::copy_of(network.layers), settings, data, row) ==
          reference::outputs(whole, settings, data, row));
  }
  const Metrics metrics = trainer.measure(Pool::serial());
  CHECK_THAT(metrics.train_cost, WithinAbs(reference::mean_cost(whole, settings, data, range(0, 16)), 1e-5));
  CHECK(metrics.surviving_neurons == 10);
  CHECK(metrics.pruned_neurons == 5);
  CHECK(metrics.pruned_weights == (4 * 9 + 10 * 6 + 7 * 3) - (4 * 6 + 7 * 4 + 5 * 3));

  edit_weights(trainer, [](Layers& layers) { silence(layers, 0, {2}); });
  trainer.finish_training();
  CHECK(network.ids[0] == std::vector{1, 2, 6, 7, 8});
}

TEST_CASE("Survivors train on as if the silent neurons had stayed") {
  const Dataset data = blobs(30, 4, 3);
  const Settings settings = pruning({11});
  Trainer removing = trainer_on(data, settings);
  Trainer keeping = trainer_on(data, settings);
  for (int step = 0; step < 80; ++step) {
    // A neuron goes only when it is silent twice running, so a trainer that forgets removes none.
    TrainerState state = keeping.state();
    state.was_silent[0].assign(11, false);
    keeping.restore(state);
    take_steps(keeping, 1);
    take_steps(removing, 1);
  }
  REQUIRE(keeping.state().network.hidden_neurons() == 11);
  REQUIRE(removing.state().network.hidden_neurons() < 11);
  keeping.finish_training();
  removing.finish_training();
  CHECK(removing.state().network.ids == keeping.state().network.ids);
  CHECK(distance(weights_of(removing), weights_of(keeping)) < 1e-4);
}

TEST_CASE("A snapshot shows each weight and norm at its first place, with the biases last") {
  const std::vector widths{1, 3, 2};
  Network network(widths, "uniform", Random(0, 0, Purpose::kWeights));
  network.layers = {matrix_of({{1, 2, 3}, {4, 5, 6}}), matrix_of({{7, 8}, {3, 4}, {0, 0}, {5, 12}})};
  network.keep(0, std::vector{0, 2});
  std::vector<float> weights(14);
  std::vector<float> norms(3);
  write_weights(network, widths, weights);
  write_norms(network, widths, norms);
  CHECK(distance(weights, {4, 0, 6, 1, 0, 3, 3, 4, 0, 0, 5, 12, 7, 8}) == 0);
  CHECK(distance(norms, {5, 0, 13}) < 1e-6);
}

TEST_CASE("Under the subgradient, neurons go only at the end, by the threshold") {
  const Dataset data = blobs(30, 4, 3);
  Settings settings = pruning({11});
  settings.update = "subgradient";
  settings.optimizer = "gd";
  settings.learning_rate = 0.5;
  settings.lambda = 0.05;
  settings.threshold = 0.05;
  Trainer trainer = trainer_on(data, settings);
  take_steps(trainer, 300);
  const Network& network = trainer.state().network;
  REQUIRE(network.hidden_neurons() == 11);
  std::vector<int> strong;
  for (int neuron = 0; neuron < 11; ++neuron) {
    const float* w = network.layers[1].view().row(1 + neuron);
    if (std::hypot(w[0], w[1], w[2]) > 0.05) strong.push_back(neuron);
  }
  REQUIRE(strong.size() < 11);
  trainer.finish_training();
  CHECK(network.ids[0] == strong);
}

TEST_CASE("A refit lowers the cost, and keeps at zero just the weights at or under the threshold") {
  const Dataset data = blobs(30, 6, 3);
  Settings settings = pruning({8});
  settings.penalty = "lasso";
  settings.lambda = 0.01;
  settings.threshold = 0.3;
  settings.optimizer = GENERATE("gd", "momentum", "adam");
  Trainer trainer = trainer_on(data, settings);
  take_steps(trainer, 60);
  trainer.finish_training();
  const std::vector<float> before = weights_of(trainer);
  trainer.begin_refit();
  const double cost = trainer.measure(Pool::serial()).train_cost;
  take_steps(trainer, 50);

  const std::vector<float> after = weights_of(trainer);
  REQUIRE(after.size() == before.size());
  REQUIRE(std::ranges::count(after, 0.0F) > 0);
  for (std::size_t i = 0; i < after.size(); ++i) CHECK((after[i] == 0) == (std::abs(before[i]) <= 0.3F));
  CHECK(trainer.measure(Pool::serial()).train_cost < cost);
  CHECK(trainer.penalty() == 0);
}

TEST_CASE("A network pruned to nothing goes on to learn the shares of the classes") {
  const Dataset data = blobs(30, 4, 3);
  Settings settings = pruning(GENERATE(std::vector{5}, std::vector{5, 6}, std::vector{5, 6, 3}));
  settings.optimizer = GENERATE("gd", "momentum", "adam");
  settings.batch_size = GENERATE(0, 23);
  settings.lambda = 1000;
  settings.incoming_l2 = 0;
  CAPTURE(settings.hidden, settings.optimizer, settings.batch_size);
  Trainer trainer = trainer_on(data, settings);
  take_steps(trainer, 100);
  CHECK(trainer.state().network.hidden_neurons() == 0);
  trainer.finish_training();
  trainer.begin_refit();
  take_steps(trainer, 400);
  const Metrics metrics = trainer.measure(Pool::serial());
  CHECK_THAT(metrics.train_cost, WithinAbs(std::log(3), 1e-3));
  CHECK(metrics.surviving_neurons == 0);
}

TEST_CASE("An empty layer takes the layers below with it, and those above still train") {
  const Dataset data = blobs(30, 4, 3);
  Settings settings;
  settings.hidden = {5, 6, 3};
  settings.cost = "cross-entropy";
  settings.learning_rate = 1;
  Trainer trainer = trainer_on(data, settings);
  edit_weights(trainer, [](Layers& layers) { silence(layers, 1, range(0, 6)); });
  trainer.finish_training();
  CHECK(trainer.state().network.ids == std::vector<std::vector<int>>{{}, {}, {0, 1, 2}});
  take_steps(trainer, 100);
  CHECK_THAT(trainer.measure(Pool::serial()).train_cost, WithinAbs(std::log(3), 1e-5));
}

TEST_CASE("Weights and moments that decay for a long time never become denormal") {
  Dataset data = blobs(10, 2, 2);
  // A constant input's weights feel nothing but the penalty, and shrink by a fixed share each step.
  for (std::size_t row = 0; row < 10; ++row) data.floats[2 * row] = 1;
  Settings settings;
  settings.hidden = {3};
  settings.activation = "relu";
  settings.penalty = "l2";
  settings.lambda = 1;
  settings.optimizer = GENERATE("gd", "momentum", "adam");
  settings.update = GENERATE("proximal", "subgradient");
  Trainer trainer = trainer_on(data, settings);
  int denormals = 0;
  for (int step = 0; step < 2500; ++step) {
    take_steps(trainer, 1);
    denormals += count_denormals(trainer.state().network.layers);
    for (const Layers& moment : trainer.state().moments) denormals += count_denormals(moment);
  }
  CAPTURE(settings.optimizer, settings.update);
  CHECK(denormals == 0);
}

}  // namespace prunelab::test
