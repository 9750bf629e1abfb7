#pragma once

#include "kernels/matrix.hpp"

namespace prunelab {

/// A penalty R on some rows of a weight matrix. Each row holds the outgoing weights of one neuron.
class Penalty {
 public:
  virtual ~Penalty() = default;

  [[nodiscard]] virtual double value(View weights) const = 0;

  /// Adds lambda * dR/dw to `gradient`, taking 0 where R has a kink.
  virtual void add_subgradient(View weights, float lambda, View gradient) const = 0;

  /// The proximal step: replaces w by the u that minimizes |u - w|^2 / (2 step) + lambda * R(u).
  virtual void shrink(View weights, float lambda, View steps) const = 0;

  /// Whether `shrink` needs one step size for all of a row.
  [[nodiscard]] virtual bool acts_on_rows() const { return false; }
};

}  // namespace prunelab
