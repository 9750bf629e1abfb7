// The JavaScript face of the core. web/engine/core.ts declares its types.

#include <emscripten/bind.h>

#include <array>
#include <new>
#include <optional>

#include "experiment/experiment.hpp"
#include "read_settings.hpp"

namespace prunelab {
namespace {

using emscripten::val;

/// A view of the heap. It goes stale when the memory grows, so it is for use at once.
template <typename T>
val view_of(const T* data, std::size_t size) {
  return val(emscripten::typed_memory_view(size, data));
}

template <typename T>
val copy_of(const T* data, std::size_t size) {
  return view_of(data, size).template call<val>("slice");
}

/// JavaScript sees a C++ exception as an opaque object, so each leaves as an Error with a message.
template <typename Body>
val guarded(Body body) {
  std::string message;
  try {
    return body();
  } catch (const std::bad_alloc&) {
    message = "out of memory";
  } catch (const std::exception& error) {
    message = error.what();
  }
  val::global("Error").new_(message).throw_();
}

val to_js(const Network& network) {
  val layers = val::array();
  std::vector<float> weights;
  for (const Matrix& layer : network.layers) {
    weights.clear();
    for (int row = 1; row <= layer.rows(); ++row) {
      const float* values = layer.view().row(row % layer.rows());  // The biases go last.
      weights.insert(weights.end(), values, values + layer.cols());
    }
    val entry = val::object();
    entry.set("outputs", layer.cols());
    entry.set("weights", copy_of(weights.data(), weights.size()));
    layers.call<void>("push", entry);
  }
  return layers;
}

val to_js(const Report& report) {
  std::vector<double> metrics;
  for (const Metrics& frame : report.frames) {
    const auto values = std::bit_cast<std::array<double, sizeof(Metrics) / sizeof(double)>>(frame);
    metrics.insert(metrics.end(), values.begin(), values.end());
  }
  val entry = val::object();
  entry.set("job", report.job);
  entry.set("metrics", copy_of(metrics.data(), metrics.size()));
  entry.set("snapshots", copy_of(report.snapshots.data(), report.snapshots.size()));
  if (report.network) entry.set("layers", to_js(*report.network));
  if (report.diverged_at) entry.set("divergedAt", *report.diverged_at);
  return entry;
}

val to_js(const Schedule& schedule) {
  val moments = val::array();
  for (const Moment& moment : schedule.moments) {
    val entry = val::object();
    entry.set("epoch", moment.epoch);
    entry.set("phase", moment.phase == Phase::kTrain ? "train" : "refit");
    entry.set("lambda", moment.lambda);
    moments.call<void>("push", entry);
  }
  val entry = val::object();
  entry.set("moments", moments);
  entry.set("snapshotNorms", schedule.snapshot_norms);
  entry.set("snapshotWeights", schedule.snapshot_weights);
  return entry;
}

/// One worker's threads, its data set and its share of the current experiment.
class Core {
 public:
  explicit Core(int threads) : pool_(threads) {}

  val reserve(const val& shape) {
    return guarded([&] {
      stop();
      data_ = {};
      data_.rows = shape["rows"].as<int>();
      data_.inputs = shape["inputs"].as<int>();
      data_.classes = shape["classes"].as<int>();
      data_.test_rows = shape["testRows"].as<int>();
      const std::size_t cells = static_cast<std::size_t>(data_.rows) * data_.inputs;
      if (shape["bytes"].as<bool>()) {
        data_.bytes.resize(cells);
      } else {
        data_.floats.resize(cells);
      }
      data_.targets.resize(data_.rows);
      return view_of(data_.targets.data(), data_.targets.size());
    });
  }

  [[nodiscard]] val values() const {
    return data_.bytes.empty() ? view_of(data_.floats.data(), data_.floats.size())
                               : view_of(data_.bytes.data(), data_.bytes.size());
  }

  val start(const val& spec, const val& share) {
    return guarded([&] {
      const Share own{share["worker"].as<int>(), share["workers"].as<int>(),
                      share["memoryBytes"].as<double>()};
      return to_js(experiment_.emplace(data_, read_settings(spec), own, pool_).schedule());
    });
  }

  val advance(int milliseconds) {
    return guarded([&] {
      if (!experiment_) return val::undefined();
      Experiment& experiment = *experiment_;
      val reports = val::array();
      for (const Report& report : experiment.advance(std::chrono::milliseconds(milliseconds))) {
        reports.call<void>("push", to_js(report));
      }
      val slice = val::object();
      slice.set("reports", reports);
      slice.set("jobsDone", experiment.progress());
      slice.set("finished", experiment.finished());
      return slice;
    });
  }

  void stop() { experiment_.reset(); }

 private:
  Pool pool_;
  Dataset data_;
  std::optional<Experiment> experiment_;
};

std::string instruction_sets() { return Eigen::SimdInstructionSetsInUse(); }

}  // namespace

EMSCRIPTEN_BINDINGS(prunelab) {
  emscripten::class_<Core>("Core")
      .constructor<int>()
      .function("reserve", &Core::reserve)
      .function("values", &Core::values)
      .function("start", &Core::start)
      .function("advance", &Core::advance)
      .function("stop", &Core::stop);
  emscripten::function("instructionSets", &instruction_sets);
}

}  // namespace prunelab
