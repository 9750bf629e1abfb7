#pragma once

#include <emscripten/val.h>

#include "experiment/job.hpp"
#include "model/model.hpp"

namespace prunelab {

/// A view of the heap. It goes stale when the memory grows, so it is for use at once.
template <typename Values>
emscripten::val view_of(const Values& values) {
  return emscripten::val(emscripten::typed_memory_view(values.size(), values.data()));
}

template <typename Values>
emscripten::val copy_of(const Values& values) {
  return view_of(values).template call<emscripten::val>("slice");
}

emscripten::val to_js(const Report& report, int inputs);
emscripten::val to_js(const Schedule& schedule);

Model read_model(const emscripten::val& model);

}  // namespace prunelab
