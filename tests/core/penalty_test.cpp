#include "penalty/regularizer.hpp"
#include "support/checks.hpp"
#include "support/examples.hpp"
#include "support/reference.hpp"

namespace prunelab::test {
namespace {

Settings penalized_by(const char* penalty) {
  Settings settings;
  settings.penalty = penalty;
  settings.alpha = 0.3;
  return settings;
}

/// The proximal step on the weights that leave a hidden layer.
std::vector<float> shrunk(const Settings& settings, const std::vector<float>& row, float lambda,
                          const std::vector<float>& steps) {
  const Matrix weights = matrix_of({row});
  Regularizer(settings, 1, 2).after_step(weights.view(), lambda, matrix_of({steps}).view());
  return values_of(weights);
}

/// What a proximal step minimizes: sum (u - w)^2 / (2 step) + lambda * R(u).
double proximal_objective(const Settings& settings, const reference::Row& u, const std::vector<float>& w,
                          float lambda, const std::vector<float>& steps) {
  double sum = lambda * reference::row_penalty(settings, u, true);
  for (std::size_t i = 0; i < u.size(); ++i) sum += (u[i] - w[i]) * (u[i] - w[i]) / (2 * steps[i]);
  return sum;
}

/// The minimizer for one weight, from ever finer grids between 0 and w.
double search_minimizer(const Settings& settings, float w, float lambda, float step) {
  const auto objective = [&](double u) { return proximal_objective(settings, {u}, {w}, lambda, {step}); };
  double best = 0;
  double lowest = objective(0);
  for (const double spacing : {w * 1e-2, w * 1e-4, w * 1e-6}) {
    const double centre = best;
    for (int i = -100; i <= 100; ++i) {
      const double u = centre + i * spacing;
      if (const double value = objective(u); value < lowest) {
        lowest = value;
        best = u;
      }
    }
  }
  return best;
}

}  // namespace

TEST_CASE("Each weight's proximal step finds the minimizer for its own step size") {
  const Settings settings = penalized_by(GENERATE("l2", "lasso", "l-half"));
  constexpr float kLambda = 0.4F;
  Dice dice(2);
  std::vector<float> weights;
  std::vector<float> steps;
  for (int i = 0; i < 101; ++i) {
    weights.push_back(i == 0 ? 0 : dice.real(-2, 2));
    steps.push_back(dice.real(0.01, 2));
  }
  const std::vector<float> result = shrunk(settings, weights, kLambda, steps);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    CAPTURE(settings.penalty, weights[i], steps[i]);
    const double expected = search_minimizer(settings, weights[i], kLambda, steps[i]);
    CHECK_THAT(result[i], WithinAbs(expected, 3e-6));
    CHECK((result[i] == 0) == (expected == 0));
  }
}

TEST_CASE("No nearby or sparser row beats a proximal step") {
  const Settings settings =
      penalized_by(GENERATE("l2", "lasso", "l-half", "group-lasso", "sparse-group-lasso"));
  constexpr float kLambda = 0.4F;
  Dice dice(3);
  for (int trial = 0; trial < 30; ++trial) {
    std::vector<float> w(dice.whole(1, 9));
    const double size = dice.real(0.05, 2);
    for (float& each : w) each = dice.real(-size, size);
    const std::vector<float> steps(w.size(), dice.real(0.1, 2));
    const std::vector<float> result = shrunk(settings, w, kLambda, steps);
    const reference::Row u(result.begin(), result.end());

    double best_rival = proximal_objective(settings, reference::Row(w.size()), w, kLambda, steps);
    for (int i = 0; i < 300; ++i) {
      reference::Row rival = u;
      const double reach = std::pow(10, -(i % 4));
      for (std::size_t k = 0; k < w.size(); ++k) {
        if (dice.chance(0.5)) rival[k] += reach * dice.real(-1, 1) * w[k];
        if (dice.chance(0.05)) rival[k] = 0;
      }
      best_rival = std::min(best_rival, proximal_objective(settings, rival, w, kLambda, steps));
    }
    CAPTURE(settings.penalty, w, steps[0], result);
    CHECK(proximal_objective(settings, u, w, kLambda, steps) <= best_rival + 1e-9);
  }
}

TEST_CASE("Group Lasso shortens each row by its own step times lambda, and stops at exactly zero") {
  const Matrix weights = matrix_of({{3, -4}, {3, -4}, {3, -4}, {0, 0}});
  const Matrix steps = matrix_of({{0.5, 0.5}, {2, 2}, {2.5, 2.5}, {1, 1}});
  Regularizer(penalized_by("group-lasso"), 1, 2).after_step(weights.view(), 2, steps.view());
  CHECK(distance(values_of(weights), {2.4, -3.2, 0.6, -0.8, 0, 0, 0, 0}) < 1e-6);
  CHECK(weights(2, 0) == 0);
  CHECK(weights(2, 1) == 0);
}

TEST_CASE("Sparse group Lasso zeroes single weights inside a row that survives") {
  // Lasso takes 0.3 from each weight and leaves (3, -4, 0). The group then loses 0.7 of its length of 5.
  const auto result = shrunk(penalized_by("sparse-group-lasso"), {3.3F, -4.3F, 0.2F}, 1, {1, 1, 1});
  CHECK(distance(result, {2.58, -3.44, 0}) < 1e-6);
  CHECK(result[2] == 0);
}

TEST_CASE("Every subgradient is zero at zero") {
  const Settings settings =
      penalized_by(GENERATE("l2", "lasso", "l-half", "group-lasso", "sparse-group-lasso"));
  const Matrix gradient = matrix_of({{1, -2, 3}});
  Regularizer(settings, 1, 2).add_subgradient(Matrix(1, 3).view(), 0.5F, gradient.view());
  CAPTURE(settings.penalty);
  CHECK(distance(values_of(gradient), {1, -2, 3}) == 0);
}

TEST_CASE("The ramp doubles lambda at even intervals, a whole epoch at a time, and then holds it") {
  Settings settings = penalized_by("l2");
  settings.lambda = 0.016;
  settings.ramp_start = 0.25;
  settings.ramp_epochs = 500;
  CHECK_THAT(lambda_at(settings, 0), WithinRel(0.004, 1e-12));
  CHECK_THAT(lambda_at(settings, 250), WithinRel(0.008, 1e-12));
  CHECK_THAT(lambda_at(settings, 250.9), WithinRel(0.008, 1e-12));
  CHECK(lambda_at(settings, 500) == 0.016);
  CHECK(lambda_at(settings, 9000) == 0.016);
  settings.ramp_epochs = 0;
  CHECK(lambda_at(settings, 0) == 0.016);
}

TEST_CASE("Training follows the ramp by epochs, not by steps") {
  Dataset data = blobs(10, 1, 2);
  std::ranges::fill(data.floats, 1.0F);  // A constant input's weights feel nothing but the penalty.
  Settings settings = penalized_by("lasso");
  settings.lambda = 0.4;
  settings.ramp_start = 0.25;
  settings.ramp_epochs = 2;
  settings.batch_size = 4;
  Trainer trainer = trainer_on(data, settings);
  edit_weights(trainer, [](Layers& layers) { layers[0](1, 0) = 1; });
  take_steps(trainer, 8);
  CHECK_THAT(trainer.state().network.layers[0](1, 0), WithinAbs(1 - 0.1 * 2 * (0.1 + 0.2 + 0.4 + 0.4), 1e-6));
}

}  // namespace prunelab::test
