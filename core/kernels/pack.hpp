#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

namespace prunelab {

/// Four floats in one 128-bit register. Its arithmetic is plain IEEE, lane by lane, on every machine.
using Pack = float __attribute__((vector_size(16), may_alias));
using Bits = std::uint32_t __attribute__((vector_size(16)));
inline constexpr int kLanes = 4;

/// The least whole number of packs that holds `floats`, counted in floats.
constexpr int padded(int floats) { return (floats + kLanes - 1) / kLanes * kLanes; }

/// The pack at a 16-byte-aligned address.
inline Pack& pack_at(float* address) { return *reinterpret_cast<Pack*>(address); }
inline const Pack& pack_at(const float* address) { return *reinterpret_cast<const Pack*>(address); }

inline Pack splat(float x) { return Pack{x, x, x, x}; }

/// Both keep a NaN in `a`, so that a diverging run cannot hide.
inline Pack max(Pack a, Pack b) { return a < b ? b : a; }
inline Pack min(Pack a, Pack b) { return b < a ? b : a; }

inline constexpr std::uint32_t kSignBit = 0x80000000U;

inline Pack abs(Pack x) { return std::bit_cast<Pack>(std::bit_cast<Bits>(x) & ~kSignBit); }

inline Pack with_sign_of(Pack x, Pack size) {
  return std::bit_cast<Pack>(std::bit_cast<Bits>(size) | (std::bit_cast<Bits>(x) & kSignBit));
}

inline Pack sqrt(Pack x) { return Pack{std::sqrt(x[0]), std::sqrt(x[1]), std::sqrt(x[2]), std::sqrt(x[3])}; }

/// Combines the four lanes, and leaves the result in each.
template <typename Combine>
Pack across_lanes(Pack x, Combine combine) {
  x = combine(x, __builtin_shufflevector(x, x, 1, 0, 3, 2));
  return combine(x, __builtin_shufflevector(x, x, 2, 3, 0, 1));
}

/// Rounds tiny values to multiples of about 1e-16, for a pack or an Eigen array. WebAssembly cannot flush
/// denormals to zero, and many processors are a hundred times slower on them.
template <typename Values>
auto without_denormals(const Values& x) {
  constexpr float kGrain = 0x1p-30F;
  return (x + kGrain) - kGrain;
}

struct Fraction {
  Pack numerator;
  Pack denominator;
};

/// 2^t for |t| < 100, to a relative 1e-6, as a fraction so that a caller can share the division.
/// With t = n + r and |r| <= 1/2, 2^r is a ratio of two quadratics, and n goes into the exponent bits.
inline Fraction power_of_two(Pack t) {
  constexpr float kRounder = 0x1.8p23F;  // Adding it leaves the nearest integer in the lowest bits.
  const Pack shifted = t + kRounder;
  const Pack r = t - (shifted - kRounder);
  const Pack even = r * r + 25.039F;
  const Pack odd = r * 8.677802F;
  return {std::bit_cast<Pack>(std::bit_cast<Bits>(even + odd) + (std::bit_cast<Bits>(shifted) << 23U)),
          even - odd};
}

inline constexpr float kLog2E = 1.44269504F;

/// The exponent past which a result is lost beside 1. Stopping there keeps products clear of denormals.
inline constexpr float kNegligible = 30.0F;

/// e^x for x <= 0, never less than 1e-9.
inline Pack exp_of_negative(Pack x) {
  const Fraction e = power_of_two(max(x * kLog2E, splat(-kNegligible)));
  return e.numerator / e.denominator;
}

/// 1 / (1 + e^-z), within 1e-6.
inline Pack sigmoid(Pack z) {
  const Fraction e = power_of_two(min(max(z * -kLog2E, splat(-kNegligible)), splat(kNegligible)));
  return e.denominator / (e.denominator + e.numerator);
}

}  // namespace prunelab
