#pragma once

#include <vector>

#include "penalty/penalty.hpp"
#include "settings.hpp"

namespace prunelab {

/// The penalties on one layer's weights, each with its share of lambda.
class Regularizer {
 public:
  /// Layer 0 takes the inputs, and layer depth - 1 gives the outputs.
  Regularizer(const Settings& settings, int layer, int depth);

  [[nodiscard]] double value(View weights) const;

  /// Adds the subgradient of every term.
  void add_subgradient(View weights, float lambda, View gradient) const;

  /// The two halves of an update. A term acts in one of them: before the optimizer's step, by its
  /// subgradient, or after it, by its proximal step.
  void before_step(View weights, float lambda, View gradient) const;
  void after_step(View weights, float lambda, View steps) const;

  /// Whether `after_step` needs one step size for all of a row.
  [[nodiscard]] bool shrinks_rows() const;

 private:
  struct Term {
    const Penalty* penalty;
    float share;
    bool proximal;
  };

  std::vector<Term> terms_;
};

}  // namespace prunelab
