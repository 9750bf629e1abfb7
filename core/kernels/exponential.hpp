#pragma once

#include <numbers>

#include "kernels/pack.hpp"

namespace prunelab {

/// e^x and the sigmoid, from plain arithmetic, so that they are the same bits everywhere. Make one before a
/// loop: it holds the constants.
class Exponential {
 public:
  /// e^x for x <= 0, to a relative 1e-6, and never less than 1e-9.
  [[nodiscard]] Pack of_negative(Pack x) const {
    const Fraction e = power_of_two(max(x * log2_e_, floor_));
    return e.numerator / e.denominator;
  }

  /// 1 / (1 + e^-z), within 1e-6.
  [[nodiscard]] Pack sigmoid(Pack z) const {
    const Fraction e = power_of_two(min(max(z * log2_e_, floor_), ceiling_));
    return e.numerator / (e.numerator + e.denominator);
  }

 private:
  struct Fraction {
    Pack numerator;
    Pack denominator;
  };

  /// 2^t, as a fraction so that the sigmoid needs only one division.
  /// With t = n + r and |r| <= 1/2, 2^r is a ratio of two quadratics, and n goes into the exponent bits.
  [[nodiscard]] Fraction power_of_two(Pack t) const {
    const Pack shifted = t + rounder_;
    const Pack r = t - (shifted - rounder_);
    const Pack even = r * r + constant_term_;
    const Pack odd = r * linear_term_;
    return {std::bit_cast<Pack>(std::bit_cast<Bits>(even + odd) + (std::bit_cast<Bits>(shifted) << 23U)),
            even - odd};
  }

  Pack log2_e_ = splat(held(std::numbers::log2e_v<float>));
  /// Beyond 2^-30 a result is lost beside 1. Stopping there keeps products clear of denormals.
  Pack floor_ = splat(held(-30));
  Pack ceiling_ = splat(held(30));
  /// Adding it leaves the nearest integer in the lowest bits.
  Pack rounder_ = splat(held(0x1.8p23F));
  Pack constant_term_ = splat(held(25.039F));
  Pack linear_term_ = splat(held(8.677802F));
};

inline Pack sigmoid(Pack z) { return Exponential().sigmoid(z); }

}  // namespace prunelab
