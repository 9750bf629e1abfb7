#include "trainer/timeline.hpp"

#include <cmath>
#include <string_view>

namespace prunelab {
namespace {

/// Events are in the order of their epochs.
double last_set(const Settings& settings, std::string_view kind, double epoch, double otherwise) {
  for (const Event& event : settings.events) {
    if (event.epoch <= epoch && event.kind == kind) otherwise = event.value;
  }
  return otherwise;
}

}  // namespace

double lambda_at(const Settings& settings, double epoch) {
  if (settings.penalty == "none") return 0;
  const double left = settings.ramp_epochs - std::floor(epoch);
  const double ramp = left > 0 ? std::pow(settings.ramp_start, left / settings.ramp_epochs) : 1;
  return last_set(settings, "lambda", epoch, settings.lambda * ramp);
}

double rate_at(const Settings& settings, double epoch) {
  return last_set(settings, "rate", epoch, settings.learning_rate);
}

void edit_weights(Network& network, const Event& event) {
  if (event.kind != "cut" && event.kind != "weight") return;
  const int to = network.position_of(event.layer, event.to);
  if (to < 0) return;
  if (event.kind == "cut") {
    row_array(network.layers[event.layer + 1].view(), 1 + to).setZero();
  } else if (event.from < 0) {
    network.layers[event.layer](0, to) = static_cast<float>(event.value);
  } else if (const int from = network.position_of(event.layer - 1, event.from); from >= 0) {
    network.layers[event.layer](1 + from, to) = static_cast<float>(event.value);
  }
}

}  // namespace prunelab
