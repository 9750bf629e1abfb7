#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace prunelab {

/// A change made by hand at some epoch of a run, in every fold.
struct Event {
  double epoch = 0;
  /// lambda, rate, cut or weight
  std::string kind;
  double value = 0;
  /// Counted from 0, by the positions at the start. A cut names hidden layer `layer` and its neuron `to`.
  /// A weight of layer `layer` leads from `from`, which is -1 for a bias, to `to`.
  int layer = 0;
  int from = 0;
  int to = 0;
};

/// A resolved spec. The fields have the names and meanings of those in web/spec/fields.ts, which also holds
/// their ranges and the defaults that users get. The values here switch every extra off.
struct Settings {
  /// train; prune, the size search; or final, one network on all rows.
  std::string task = "train";

  std::vector<int> hidden;
  std::string activation = "sigmoid";
  std::string init = "uniform";

  std::string cost = "squared";
  double error_scale = 1;
  double target_low = 0.2227;
  double target_high = 0.7773;

  std::string penalty = "none";
  std::string update = "proximal";
  double lambda = 0;
  double alpha = 0.5;
  double incoming_l2 = 0;
  bool penalize_bias = false;
  std::string penalized_layers = "all";
  double input_penalty = 0;
  int ramp_epochs = 0;
  double ramp_start = 1;
  double threshold = 0;

  std::string optimizer = "gd";
  double learning_rate = 0.1;
  double momentum = 0.9;
  double output_rate_cap = 0;
  /// 0 is the full batch.
  int batch_size = 0;
  int epochs = 1;
  /// When not 0, the length of the penalized phase in place of `epochs`.
  int steps = 0;
  int keep_neurons = 0;
  int patience = 0;
  std::vector<Event> events;
  int refit_epochs = 0;
  double refit_rate = 1;

  std::string scaling = "min-max";
  bool scale_on_all_rows = false;
  double train_share = 1;
  double label_noise = 0;
  int folds = 1;
  bool stratify = true;
  double test_share = 0.2;
  std::uint32_t seed = 0;
  int repeats = 1;
};

}  // namespace prunelab
