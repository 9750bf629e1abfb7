#include "network/activation.hpp"

#include <stdexcept>
#include <string>

namespace prunelab {
namespace {

struct Sigmoid {
  static Pack value(Pack z) { return sigmoid(z); }
  static Pack slope(Pack a) { return a * (1.0F - a); }
};

struct Tanh {
  static Pack value(Pack z) { return 2.0F * sigmoid(2.0F * z) - 1.0F; }
  static Pack slope(Pack a) { return 1.0F - a * a; }
};

struct Relu {
  static Pack value(Pack z) { return max(z, Pack{}); }
  static Pack slope(Pack a) { return a > 0.0F ? splat(1) : Pack{}; }
};

struct Linear {
  static Pack value(Pack z) { return z; }
  static Pack slope(Pack /*a*/) { return splat(1); }
};

template <typename F>
constexpr Activation kActivation{
    [](View sums) { for_each_pack([](Pack& z) { z = F::value(z); }, sums); },
    [](View deltas, View outputs) {
      for_each_pack([](Pack& delta, Pack a) { delta = without_denormals(delta * F::slope(a)); }, deltas,
                    outputs);
    }};

}  // namespace

Activation activation_named(std::string_view name) {
  if (name == "sigmoid") return kActivation<Sigmoid>;
  if (name == "tanh") return kActivation<Tanh>;
  if (name == "relu") return kActivation<Relu>;
  if (name == "linear") return kActivation<Linear>;
  throw std::invalid_argument("There is no activation " + std::string(name) + ".");
}

}  // namespace prunelab
