#pragma once

#include <emscripten/val.h>

#include "settings.hpp"

namespace prunelab {

/// Copies a resolved, validated spec.
Settings read_settings(const emscripten::val& spec);

}  // namespace prunelab
