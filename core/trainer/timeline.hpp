#pragma once

#include "network/network.hpp"
#include "settings.hpp"

namespace prunelab {

// How the settings change as a run goes on. Epochs count on through the refit.

/// lambda grows geometrically from ramp_start * lambda at epoch 0 to its full value at ramp_epochs. After an
/// event has set it, it stays at that value.
double lambda_at(const Settings& settings, double epoch);

/// The learning rate, or the last one that an event set.
double rate_at(const Settings& settings, double epoch);

/// Carries out a cut or sets a weight. An event that names a removed neuron does nothing.
void edit_weights(Network& network, const Event& event);

}  // namespace prunelab
