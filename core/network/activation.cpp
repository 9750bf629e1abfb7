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
void apply(View sums, View slopes) {
  const F f;
  for_each_pack(
      [&](Pack& z, Pack& slope) {
        const Pack a = f.value(z);
        z = a;
        slope = f.slope(a);
      },
      sums, slopes);
}

}  // namespace

Activation activation_named(std::string_view name) {
  if (name == "sigmoid") return apply<Sigmoid>;
  if (name == "tanh") return apply<Tanh>;
  if (name == "relu") return apply<Relu>;
  if (name == "linear") return apply<Linear>;
  throw std::invalid_argument("There is no activation " + std::string(name) + ".");
}

}  // namespace prunelab
