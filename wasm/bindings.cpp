// The JavaScript face of the core. web/engine/core.ts declares its types.

#include <emscripten/bind.h>

#include <new>
#include <optional>

#include "convert.hpp"
#include "experiment/experiment.hpp"
#include "read_settings.hpp"

namespace prunelab {
namespace {

using emscripten::val;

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

/// Makes room for the inputs of a data set.
Dataset dataset_of(const val& shape) {
  Dataset data;
  data.rows = shape["rows"].as<int>();
  data.inputs = shape["inputs"].as<int>();
  data.has_missing = shape["hasMissing"].as<bool>();
  const std::size_t cells = static_cast<std::size_t>(data.rows) * data.inputs;
  if (shape["bytes"].as<bool>()) {
    data.bytes.resize(cells);
  } else {
    data.floats.resize(cells);
  }
  return data;
}

val values_of(const Dataset& data) { return data.bytes.empty() ? view_of(data.floats) : view_of(data.bytes); }

val predict_rows(const val& model, const val& shape, const val& values, bool with_hidden) {
  return guarded([&] {
    const Dataset rows = dataset_of(shape);
    values_of(rows).call<void>("set", values);
    const Prediction prediction = predict(read_model(model), rows, with_hidden);
    val result = val::object();
    result.set("outputs", copy_of(prediction.outputs));
    result.set("hidden", copy_of(prediction.hidden));
    return result;
  });
}

/// One worker's threads, its data set and its share of the current experiment.
class Core {
 public:
  explicit Core(int threads) : pool_(threads) {}

  val reserve(const val& shape) {
    return guarded([&] {
      stop();
      data_ = {};  // Frees the old set before the new one is made.
      data_ = dataset_of(shape);
      data_.classes = shape["classes"].as<int>();
      data_.test_rows = shape["testRows"].as<int>();
      data_.targets.resize(data_.rows);
      return view_of(data_.targets);
    });
  }

  [[nodiscard]] val values() const { return values_of(data_); }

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
        reports.call<void>("push", to_js(report, data_.inputs));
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
  emscripten::function("predict", &predict_rows);
  emscripten::function("instructionSets", &instruction_sets);
}

}  // namespace prunelab
