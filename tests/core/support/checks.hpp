#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <limits>
#include <vector>

namespace prunelab::test {

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

/// The largest difference between two lists. It is infinite for a NaN or for lists of different lengths.
template <typename Expected = std::vector<double>>
double distance(const std::vector<float>& actual, const Expected& expected) {
  constexpr double kFar = std::numeric_limits<double>::infinity();
  if (actual.size() != expected.size()) return kFar;
  double largest = 0;
  for (std::size_t i = 0; i < actual.size(); ++i) {
    const double difference = std::abs(double{actual[i]} - expected[i]);
    if (std::isnan(difference)) return kFar;
    largest = std::max(largest, difference);
  }
  return largest;
}

}  // namespace prunelab::test
