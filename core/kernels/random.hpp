#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace prunelab {

enum class Purpose : std::uint8_t { kFolds, kWeights, kBatches, kInnerFolds, kNoise };

/// A counter-based stream (SplitMix64). What it gives depends on its key alone, never on other streams or
/// on the standard library, whose distributions differ between vendors.
class Random {
 public:
  Random(std::uint32_t seed, int fold, Purpose purpose, std::uint64_t index = 0)
      : counter_(mix(mix(mix(mix(seed) + fold) + static_cast<std::uint64_t>(purpose)) + index)) {}

  /// Uniform in [-1, 1).
  float symmetric() { return static_cast<float>(next() >> 8U) * 0x1p-23F - 1.0F; }

  /// Uniform in [0, count).
  int below(int count) { return static_cast<int>((std::uint64_t{next()} * count) >> 32U); }

  void shuffle(std::span<int> items) {
    for (int i = static_cast<int>(items.size()); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  static constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;

  static std::uint64_t mix(std::uint64_t x) {
    x += kGoldenRatio;
    x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27U)) * 0x94d049bb133111eb;
    return x ^ (x >> 31U);
  }

  std::uint32_t next() { return static_cast<std::uint32_t>(mix(counter_ += kGoldenRatio) >> 32U); }

  std::uint64_t counter_;
};

}  // namespace prunelab
