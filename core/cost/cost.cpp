#include "cost/cost.hpp"

#include <stdexcept>

#include "cost/contraction.hpp"
#include "cost/cross_entropy.hpp"
#include "cost/squared.hpp"

namespace prunelab {

std::unique_ptr<Cost> make_cost(const Settings& settings, bool real_targets) {
  if (real_targets) return std::make_unique<LinearSquared>();
  if (settings.cost == "squared") return std::make_unique<Squared>();
  if (settings.cost == "cross-entropy") return std::make_unique<CrossEntropy>();
  if (settings.cost == "contraction") {
    return std::make_unique<Contraction>(settings.target_low, settings.target_high);
  }
  throw std::invalid_argument("There is no cost " + settings.cost + ".");
}

}  // namespace prunelab
