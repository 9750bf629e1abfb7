#include "support/checks.hpp"
#include "support/examples.hpp"
#include "support/reference.hpp"

namespace prunelab::test {
namespace {

/// Compares the trainer's objective, its gradient and the gradient's norm with the reference's.
void check_gradient(const Dataset& data, const Settings& settings) {
  Trainer trainer = trainer_on(data, settings);
  edit_weights(trainer, [](Layers& layers) {
    for (Matrix& layer : layers) {
      for (int row = 0; row < layer.rows(); ++row) {
        // Clear of the penalties' kinks at zero.
        for (int col = 0; col < layer.cols(); ++col) layer(row, col) += std::copysign(0.05F, layer(row, col));
      }
    }
  });
  const Split split = leading_split(data);
  const reference::Weights weights = reference::copy_of(trainer.state().network.layers);
  const reference::Row slopes = reference::finite_differences(weights, [&](const reference::Weights& at) {
    return reference::mean_cost(at, settings, data, split.train) + reference::penalty(at, settings);
  });
  const double norm = std::sqrt(std::inner_product(slopes.begin(), slopes.end(), slopes.begin(), 0.0));

  const Metrics metrics = trainer.measure(Pool::serial());
  CHECK_THAT(metrics.train_cost, WithinAbs(reference::mean_cost(weights, settings, data, split.train), 1e-5));
  CHECK_THAT(metrics.test_cost, WithinAbs(reference::mean_cost(weights, settings, data, split.test), 1e-5));
  CHECK_THAT(trainer.penalty(), WithinAbs(reference::penalty(weights, settings), 1e-6));
  CHECK(distance(values_of(trainer.gradient()), slopes) < 1e-5);
  CHECK_THAT(metrics.gradient_norm, WithinAbs(norm, 1e-5));
}

}  // namespace

TEST_CASE("The gradient matches finite differences for every cost, penalty and activation at depths 0 to 3") {
  Settings settings;
  settings.hidden = {5, 2, 4};
  settings.hidden.resize(GENERATE(0, 1, 2, 3));
  settings.cost = GENERATE("squared", "contraction", "cross-entropy");
  settings.penalty = GENERATE("none", "l2", "lasso", "l-half", "group-lasso", "sparse-group-lasso");
  settings.activation = GENERATE("sigmoid", "tanh", "relu", "linear");
  settings.penalize_bias = GENERATE(false, true);
  settings.lambda = 0.03;
  settings.alpha = 0.3;
  settings.incoming_l2 = 0.2;
  settings.target_low = 0.1;
  settings.scaling = "none";
  CAPTURE(settings.hidden, settings.cost, settings.penalty, settings.activation, settings.penalize_bias);
  check_gradient(blobs(7, 3, 3), settings);
}

TEST_CASE("The gradient matches finite differences for outputs that fill, or spill over, a pack") {
  const int classes = GENERATE(2, 4, 5, 8, 10);
  Settings settings;
  settings.hidden = {3};
  settings.cost = GENERATE("squared", "contraction", "cross-entropy");
  settings.scaling = "none";
  CAPTURE(classes, settings.cost);
  check_gradient(blobs(15, 2, classes), settings);
}

TEST_CASE("The gradient matches finite differences for more rows than one window holds") {
  Settings settings;
  settings.hidden = {2};
  settings.scaling = "none";
  check_gradient(blobs(1100, 2, 2), settings);
}

TEST_CASE("A step of plain descent moves every weight by the rate times its gradient") {
  // Many windows of rows, and many blocks of weights.
  const Dataset data = blobs(600, 130, 3);
  Settings settings;
  settings.hidden = {40};
  settings.penalty = "sparse-group-lasso";
  settings.update = "subgradient";
  settings.lambda = 0.01;
  settings.learning_rate = 0.25;
  Trainer trainer = trainer_on(data, settings);
  trainer.measure(Pool::serial());
  std::vector<float> expected = weights_of(trainer);
  const std::vector<float> gradient = values_of(trainer.gradient());
  for (std::size_t i = 0; i < expected.size(); ++i) expected[i] -= 0.25F * gradient[i];

  trainer.step(Pool::serial());
  CHECK(distance(weights_of(trainer), expected) < 1e-6);
}

TEST_CASE("Cross-entropy stays exact for outputs whose exponentials would overflow") {
  Settings settings;
  settings.cost = "cross-entropy";
  const auto cost = make_cost(settings, false);
  const Matrix z = matrix_of({{-500, -1000, -2000}});
  const Matrix t = matrix_of({{0, 1, 0}});
  const Matrix deltas(1, 3);
  cost->differentiate(z.view(), t.view(), 1, deltas.view());
  CHECK_THAT(cost->value({z.view().data, 3}, {t.view().data, 3}), WithinAbs(500, 1e-4));
  CHECK(distance(values_of(deltas), {1, -1, 0}) < 1e-6);
}

}  // namespace prunelab::test
