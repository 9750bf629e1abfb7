#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace prunelab {

/// A resolved spec. The fields have the names and meanings of those in web/spec/fields.ts, which also holds
/// their ranges and the defaults that users get. The values here switch every extra off.
struct Settings {
  std::vector<int> hidden;
  std::string activation = "sigmoid";
  std::string init = "uniform";

  std::string cost = "squared";
  double target_low = 0.2227;
  double target_high = 0.7773;

  std::string penalty = "none";
  std::string update = "proximal";
  double lambda = 0;
  double alpha = 0.5;
  double incoming_l2 = 0;
  bool penalize_bias = false;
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
  int refit_epochs = 0;
  double refit_rate = 1;

  std::string scaling = "min-max";
  int folds = 1;
  bool stratify = true;
  double test_share = 0.2;
  std::uint32_t seed = 0;
  int repeats = 1;
};

}  // namespace prunelab
