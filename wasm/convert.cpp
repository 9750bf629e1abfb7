#include "convert.hpp"

#include <array>
#include <bit>
#include <initializer_list>
#include <utility>

namespace prunelab {
namespace {

using emscripten::val;

val object(std::initializer_list<std::pair<const char*, val>> fields) {
  val result = val::object();
  for (const auto& [name, value] : fields) result.set(name, value);
  return result;
}

template <typename Items, typename Convert>
val array_of(const Items& items, Convert convert) {
  val result = val::array();
  for (const auto& item : items) result.call<void>("push", convert(item));
  return result;
}

/// Structs of doubles, one after another in one array.
template <typename Struct>
val flatten(std::span<const Struct> structs) {
  std::vector<double> values;
  for (const Struct& one : structs) {
    const auto fields = std::bit_cast<std::array<double, sizeof(Struct) / sizeof(double)>>(one);
    values.insert(values.end(), fields.begin(), fields.end());
  }
  return copy_of(values);
}

/// JavaScript keeps the biases last, and the core keeps them first.
int core_row(int row, const Matrix& layer) { return (row + 1) % layer.rows(); }

val layer_to_js(const Matrix& layer) {
  std::vector<float> weights;
  for (int row = 0; row < layer.rows(); ++row) {
    const float* values = layer.view().row(core_row(row, layer));
    weights.insert(weights.end(), values, values + layer.cols());
  }
  return object({{"outputs", val(layer.cols())}, {"weights", copy_of(weights)}});
}

val setup_to_js(const FoldSetup& setup, int inputs) {
  const auto& [split, scaler] = setup;
  const auto per_input = [&](const Eigen::ArrayXf& values) {
    return copy_of(std::span(values.data(), inputs));
  };
  return object({{"trainRows", copy_of(split.train)},
                 {"testRows", copy_of(split.test)},
                 {"noisyTargets", copy_of(split.noisy_targets)},
                 {"scaler", object({{"offset", per_input(scaler.offset)},
                                    {"scale", per_input(scaler.scale)},
                                    {"fill", per_input(scaler.fill)},
                                    {"targetMean", val(scaler.target_mean)},
                                    {"targetSpread", val(scaler.target_spread)}})}});
}

}  // namespace

val to_js(const Report& report, int inputs) {
  val entry = object({{"job", val(report.job)},
                      {"metrics", flatten<Metrics>(report.frames)},
                      {"snapshots", copy_of(report.snapshots)}});
  if (!report.points.empty()) entry.set("points", flatten<PathPoint>(report.points));
  if (report.setup) entry.set("setup", setup_to_js(*report.setup, inputs));
  if (const auto& figures = report.paper_figures) {
    entry.set("paper", object({{"prunedWeights", val(figures->small_weights)},
                               {"prunedNeurons", val(figures->weak_units)},
                               {"gradientNorm", val(figures->gradient_norm)}}));
  }
  if (report.stopped_at) entry.set("stoppedAt", *report.stopped_at);
  if (report.diverged_at) entry.set("divergedAt", *report.diverged_at);
  if (report.network) entry.set("layers", array_of(report.network->layers, layer_to_js));
  return entry;
}

val to_js(const Schedule& schedule) {
  const auto moment_to_js = [](const Moment& moment) {
    return object({{"epoch", val(moment.epoch)},
                   {"phase", val(moment.phase == Phase::kTrain ? "train" : "refit")},
                   {"lambda", val(moment.lambda)}});
  };
  return object({{"moments", array_of(schedule.moments, moment_to_js)},
                 {"snapshotNorms", val(schedule.snapshot_norms)},
                 {"snapshotWeights", val(schedule.snapshot_weights)},
                 {"lastSnapshotWeights", val(schedule.last_snapshot_weights)},
                 {"stepsPerEpoch", val(schedule.steps_per_epoch)},
                 {"sizes", copy_of(schedule.sizes)}});
}

Model read_model(const val& model) {
  const val scaling = model["scaler"];
  int inputs = scaling["offset"]["length"].as<int>();
  Scaler scaler(inputs);
  view_of(scaler.offset).call<void>("set", scaling["offset"]);
  view_of(scaler.scale).call<void>("set", scaling["scale"]);
  view_of(scaler.fill).call<void>("set", scaling["fill"]);
  scaler.target_mean = scaling["targetMean"].as<float>();
  scaler.target_spread = scaling["targetSpread"].as<float>();

  Layers layers;
  for (const val& entry : emscripten::vecFromJSArray<val>(model["layers"])) {
    Matrix& layer = layers.emplace_back(1 + inputs, entry["outputs"].as<int>());
    std::vector<float> weights(static_cast<std::size_t>(layer.rows()) * layer.cols());
    view_of(weights).call<void>("set", entry["weights"]);
    for (int row = 0; row < layer.rows(); ++row) {
      std::copy_n(weights.begin() + std::ptrdiff_t{row} * layer.cols(), layer.cols(),
                  layer.view().row(core_row(row, layer)));
    }
    inputs = layer.cols();
  }
  return {Network(std::move(layers)), std::move(scaler), model["activation"].as<std::string>(),
          model["output"].as<std::string>()};
}

}  // namespace prunelab
