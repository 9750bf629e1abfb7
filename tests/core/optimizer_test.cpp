#include "optimizer/optimizer.hpp"
#include "support/checks.hpp"
#include "support/examples.hpp"

namespace prunelab::test {
namespace {

/// One row of weights under an optimizer, at the rate 0.1.
class Descender {
 public:
  Descender(const char* name, const std::vector<float>& start)
      : weights_(matrix_of({start})), first_(1, weights_.cols()), second_(1, weights_.cols()) {
    Settings settings;
    settings.optimizer = name;
    optimizer_ = make_optimizer(settings);
  }

  /// Returns the step sizes.
  std::vector<float> step(const std::vector<float>& slopes, bool step_per_row = false) {
    const Matrix gradient = matrix_of({slopes});
    optimizer_->begin_step(++steps_);
    optimizer_->descend({.weights = weights_.view(),
                         .gradient = gradient.view(),
                         .moments = {first_.view(), second_.view()},
                         .rate = 0.1F,
                         .step_per_row = step_per_row});
    return values_of(gradient);
  }

  [[nodiscard]] std::vector<float> weights() const { return values_of(weights_); }

 private:
  Matrix weights_;
  Matrix first_;
  Matrix second_;
  std::unique_ptr<Optimizer> optimizer_;
  int steps_ = 0;
};

/// y = 0.8 a + 0.6 b, where a and b are orthogonal, and all three have mean 0 and variance 1.
Dataset orthogonal_design() {
  Dataset data;
  data.rows = 5;
  data.inputs = 2;
  data.floats = {1, 1, 1, -1, -1, 1, -1, -1, 0, 0};
  data.targets = {1.4F, 0.2F, -0.2F, -1.4F, 0};
  return data;
}

}  // namespace

TEST_CASE("Plain descent subtracts the rate times the gradient") {
  Descender descender("gd", {1, -2});
  CHECK(distance(descender.step({3, -4}), {0.1, 0.1}) < 1e-7);
  CHECK(distance(descender.weights(), {0.7, -1.6}) < 1e-6);
}

TEST_CASE("Momentum follows a running mean of the gradients") {
  Descender descender("momentum", {1, -2});
  descender.step({10, -20});  // m = (1, -2)
  CHECK(distance(descender.weights(), {0.9, -1.8}) < 1e-6);
  CHECK(distance(descender.step({1, 0}), {0.1, 0.1}) < 1e-7);  // m = (1, -1.8)
  CHECK(distance(descender.weights(), {0.8, -1.62}) < 1e-6);
}

TEST_CASE("Adam first moves each weight by the rate, and then by its corrected moments") {
  Descender descender("adam", {1, -2});
  CHECK(distance(descender.step({2, -0.5}), {0.05, 0.2}) < 1e-6);
  CHECK(distance(descender.weights(), {0.9, -1.9}) < 1e-6);
  descender.step({-1, -0.5});
  const double m = (0.09 * 2 - 0.1) / 0.19;
  const double v = (0.000999 * 4 + 0.001) / 0.001999;
  CHECK(distance(descender.weights(), {0.9 - 0.1 * m / std::sqrt(v), -1.8}) < 1e-6);
}

TEST_CASE("Adam gives a group one step size, from the mean of its second moments") {
  Descender descender("adam", {0, 0});
  CHECK(distance(descender.step({1, -7}, true), {0.02, 0.02}) < 1e-7);  // The mean square is 25.
  CHECK(distance(descender.weights(), {-0.02, 0.14}) < 1e-6);
}

TEST_CASE("Every optimizer reaches the known optimum of a penalized regression") {
  struct Known {
    const char* penalty;
    double a;
    double b;
  };
  // With lambda = 0.7, ridge divides the least-squares weights by 1.7, and Lasso takes 0.7 from each.
  const Known known =
      GENERATE(Known{"none", 0.8, 0.6}, Known{"l2", 0.8 / 1.7, 0.6 / 1.7}, Known{"lasso", 0.1, 0});
  const Dataset data = orthogonal_design();
  Settings settings;
  settings.optimizer = GENERATE("gd", "momentum", "adam");
  settings.penalty = known.penalty;
  settings.lambda = 0.7;
  settings.scaling = "none";
  Trainer trainer = trainer_on(data, settings);
  take_steps(trainer, 400);
  CAPTURE(settings.optimizer, settings.penalty, weights_of(trainer));
  CHECK(distance(weights_of(trainer), {0, known.a, known.b}) < 1e-5);
  CHECK(trainer.measure(Pool::serial()).gradient_norm < 1e-5);
}

TEST_CASE("The cap on the output layer's rate leaves the other layers alone") {
  const Dataset data = blobs(20, 3, 3);
  Settings fast;
  fast.hidden = {7};
  fast.learning_rate = 1;
  Settings slow = fast;
  slow.learning_rate = 0.25;
  Settings capped = fast;
  capped.output_rate_cap = 2;  // Shared by seven neurons and the bias.
  const auto after_a_step = [&](const Settings& settings, int layer) {
    Trainer trainer = trainer_on(data, settings);
    take_steps(trainer, 1);
    return values_of(trainer.state().network.layers[layer]);
  };
  CHECK(same_bits(after_a_step(capped, 0), after_a_step(fast, 0)));
  CHECK(same_bits(after_a_step(capped, 1), after_a_step(slow, 1)));
}

}  // namespace prunelab::test
