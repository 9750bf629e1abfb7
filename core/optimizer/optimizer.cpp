#include "optimizer/optimizer.hpp"

#include <stdexcept>

#include "optimizer/adam.hpp"
#include "optimizer/gradient_descent.hpp"
#include "optimizer/momentum.hpp"

namespace prunelab {

std::unique_ptr<Optimizer> make_optimizer(const Settings& settings) {
  if (settings.optimizer == "gd") return std::make_unique<GradientDescent>();
  if (settings.optimizer == "momentum") return std::make_unique<Momentum>(settings.momentum);
  if (settings.optimizer == "adam") return std::make_unique<Adam>(settings.momentum);
  throw std::invalid_argument("There is no optimizer " + settings.optimizer + ".");
}

}  // namespace prunelab
