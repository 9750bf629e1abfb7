#include "read_settings.hpp"

namespace prunelab {

Settings read_settings(const emscripten::val& spec) {
  Settings settings;
  const auto read = [&]<typename T>(const char* name, T& field) { field = spec[name].as<T>(); };
  settings.hidden = emscripten::vecFromJSArray<int>(spec["hidden"]);
  if (spec["batchSize"].isNumber()) read("batchSize", settings.batch_size);
  read("activation", settings.activation);
  read("init", settings.init);
  read("cost", settings.cost);
  read("targetLow", settings.target_low);
  read("targetHigh", settings.target_high);
  read("penalty", settings.penalty);
  read("update", settings.update);
  read("lambda", settings.lambda);
  read("alpha", settings.alpha);
  read("incomingL2", settings.incoming_l2);
  read("penalizeBias", settings.penalize_bias);
  read("rampEpochs", settings.ramp_epochs);
  read("rampStart", settings.ramp_start);
  read("threshold", settings.threshold);
  read("optimizer", settings.optimizer);
  read("learningRate", settings.learning_rate);
  read("momentum", settings.momentum);
  read("outputRateCap", settings.output_rate_cap);
  read("epochs", settings.epochs);
  read("refitEpochs", settings.refit_epochs);
  read("refitRate", settings.refit_rate);
  read("scaling", settings.scaling);
  read("folds", settings.folds);
  read("stratify", settings.stratify);
  read("testShare", settings.test_share);
  read("seed", settings.seed);
  read("repeats", settings.repeats);
  return settings;
}

}  // namespace prunelab
