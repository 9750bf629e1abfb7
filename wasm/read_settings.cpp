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
  read("task", settings.task);
  read("errorScale", settings.error_scale);
  read("penalizedLayers", settings.penalized_layers);
  read("inputPenalty", settings.input_penalty);
  read("steps", settings.steps);
  read("keepNeurons", settings.keep_neurons);
  read("patience", settings.patience);
  read("scaleOnAllRows", settings.scale_on_all_rows);
  read("trainShare", settings.train_share);
  read("labelNoise", settings.label_noise);
  for (const emscripten::val& event : emscripten::vecFromJSArray<emscripten::val>(spec["events"])) {
    settings.events.push_back({event["epoch"].as<double>(), event["kind"].as<std::string>(),
                               event["value"].as<double>(), event["layer"].as<int>(), event["from"].as<int>(),
                               event["to"].as<int>()});
  }
  return settings;
}

}  // namespace prunelab
