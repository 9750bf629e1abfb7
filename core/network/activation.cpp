#include "network/activation.hpp"

#include <stdexcept>
#include <string>

#include "kernels/exponential.hpp"

namespace prunelab {
namespace {

struct Sigmoid {
  Exponential exponential;
  float one = held(1);
  [[nodiscard]] Pack value(Pack z) const { return exponential.sigmoid(z); }
  [[nodiscard]] Pack slope(Pack a) const { return a * (one - a); }
};

struct Tanh {
  Exponential exponential;
  float one = held(1);
  [[nodiscard]] Pack value(Pack z) const {
    const Pack s = exponential.sigmoid(z + z);
    return s + s - one;
  }
  [[nodiscard]] Pack slope(Pack a) const { return one - a * a; }
};

struct Relu {
  float one = held(1);
  [[nodiscard]] static Pack value(Pack z) { return max(z, Pack{}); }
  [[nodiscard]] Pack slope(Pack a) const { return a > 0.0F ? splat(one) : Pack{}; }
};

struct Linear {
  [[nodiscard]] static Pack value(Pack z) { return z; }
  [[nodiscard]] static Pack slope(Pack /*a*/) { return splat(1); }
};

template <typename F>
void apply(View sums) {
  const F f;
  for_each_pack([&](Pack& z) { z = f.value(z); }, sums);
}

template <typename F>
void chain(View deltas, View outputs) {
  const F f;
  const DenormalGuard guard;
  for_each_pack([&](Pack& delta, Pack a) { delta = guard(delta * f.slope(a)); }, deltas, outputs);
}

template <typename F>
constexpr Activation kActivation{apply<F>, chain<F>};

}  // namespace

Activation activation_named(std::string_view name) {
  if (name == "sigmoid") return kActivation<Sigmoid>;
  if (name == "tanh") return kActivation<Tanh>;
  if (name == "relu") return kActivation<Relu>;
  if (name == "linear") return kActivation<Linear>;
  throw std::invalid_argument("There is no activation " + std::string(name) + ".");
}

}  // namespace prunelab
