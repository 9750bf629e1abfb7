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

/// A constant for a hot loop, hidden from the optimizer. V8 rebuilds a vector constant that it can see at
/// every use, in three instructions, but keeps any other value in a register.
inline float held(float constant) {
  const volatile float hidden = constant;
  return hidden;
}

/// Rounds tiny values to multiples of about 1e-16, in a pack or an Eigen array. WebAssembly cannot flush
/// denormals to zero, and many processors are a hundred times slower on them.
class DenormalGuard {
 public:
  template <typename Values>
  auto operator()(const Values& x) const {
    return (x + grain_) - grain_;
  }

 private:
  float grain_ = held(0x1p-30F);
};

}  // namespace prunelab
