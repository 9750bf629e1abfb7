#include <Eigen/Core>
#include <string>

#include "kernels/exponential.hpp"
#include "support/checks.hpp"
#include "support/reference.hpp"

namespace prunelab::test {

TEST_CASE("The sigmoid is within 1e-6 of the true one") {
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  std::vector<float> points{-kInfinity, -3e38F, -1e4F, -1e-30F, 1e-30F, 1e4F, 3e38F, kInfinity};
  for (int i = -200'000; i <= 200'000; ++i) points.push_back(static_cast<float>(i) * 2e-4F);
  std::vector<float> actual;
  std::vector<double> expected;
  for (const float z : points) {
    actual.push_back(sigmoid(splat(z))[actual.size() % kLanes]);
    expected.push_back(reference::logistic(z));
  }
  CHECK(distance(actual, expected) < 1e-6);
}

TEST_CASE("A NaN comes through the sigmoid, so that divergence shows") {
  const float result = sigmoid(splat(std::numeric_limits<float>::quiet_NaN()))[0];
  CHECK(std::isnan(result));
}

TEST_CASE("Eigen's vector code is on") {
  const std::string sets = Eigen::SimdInstructionSetsInUse();
  CAPTURE(sets);
  CHECK((sets.find("SSE") != std::string::npos || sets.find("NEON") != std::string::npos));
}

}  // namespace prunelab::test
