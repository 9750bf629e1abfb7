#include "penalty/regularizer.hpp"

#include <algorithm>
#include <stdexcept>

#include "penalty/group_lasso.hpp"
#include "penalty/l2.hpp"
#include "penalty/l_half.hpp"
#include "penalty/lasso.hpp"

namespace prunelab {

Regularizer::Regularizer(const Settings& settings, int layer, int depth) {
  static const L2 l2;
  static const Lasso lasso;
  static const LHalf l_half;
  static const GroupLasso group_lasso;

  const std::string& name = settings.penalty;
  if (name == "none") return;
  const auto add = [&](const Penalty& penalty, double share, bool proximal) {
    if (share > 0) terms_.push_back({&penalty, static_cast<float>(share), proximal});
  };
  const bool proximal = settings.update == "proximal";
  const double singles = layer == 0 || settings.penalized_layers == "all" ? 1 : 0;
  // The rows of layer 0 belong to inputs, not to hidden neurons.
  const double groups = layer > 0 ? 1 : 0;

  if (name == "l2") {
    add(l2, singles, proximal);
  } else if (name == "lasso") {
    add(lasso, singles, proximal);
  } else if (name == "l-half") {
    add(l_half, singles, proximal);
  } else if (name == "group-lasso") {
    add(group_lasso, groups, proximal);
  } else if (name == "sparse-group-lasso") {
    // In this order the two proximal steps make up the exact one of their sum.
    add(lasso, singles * settings.alpha, proximal);
    add(group_lasso, groups * (1 - settings.alpha), proximal);
  } else {
    throw std::invalid_argument("There is no penalty " + name + ".");
  }
  if (layer == 0) add(group_lasso, settings.input_penalty, proximal);
  if (layer + 1 < depth) add(l2, settings.incoming_l2, false);
}

double Regularizer::value(View weights) const {
  double sum = 0;
  for (const Term& term : terms_) sum += term.share * term.penalty->value(weights);
  return sum;
}

void Regularizer::add_subgradient(View weights, float lambda, View gradient) const {
  for (const Term& term : terms_) term.penalty->add_subgradient(weights, lambda * term.share, gradient);
}

void Regularizer::before_step(View weights, float lambda, View gradient) const {
  for (const Term& term : terms_) {
    if (!term.proximal) term.penalty->add_subgradient(weights, lambda * term.share, gradient);
  }
}

void Regularizer::after_step(View weights, float lambda, View steps) const {
  for (const Term& term : terms_) {
    if (term.proximal) term.penalty->shrink(weights, lambda * term.share, steps);
  }
}

bool Regularizer::shrinks_rows() const {
  return std::ranges::any_of(terms_,
                             [](const Term& term) { return term.proximal && term.penalty->acts_on_rows(); });
}

}  // namespace prunelab
