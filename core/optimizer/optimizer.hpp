#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "kernels/matrix.hpp"
#include "settings.hpp"

namespace prunelab {

/// The same rows of a layer's weights, of their gradient and of what the optimizer remembers about them.
struct Descent {
  View weights;
  View gradient;
  std::array<View, 2> moments;
  float rate = 0;
  /// Whether a proximal step follows, and needs the step sizes.
  bool steps_wanted = true;
  /// Asks for one step size for all the weights of a row.
  bool step_per_row = false;
};

class Optimizer {
 public:
  virtual ~Optimizer() = default;

  /// How many numbers it remembers for each weight. They start at zero.
  [[nodiscard]] virtual int moment_count() const = 0;

  /// Called once before the `descend`s of a step. The first step is 1.
  virtual void begin_step(std::int64_t /*step*/) {}

  /// Moves the weights, and overwrites the gradient with each weight's step size, for the proximal step.
  virtual void descend(const Descent& descent) const = 0;
};

std::unique_ptr<Optimizer> make_optimizer(const Settings& settings);

}  // namespace prunelab
