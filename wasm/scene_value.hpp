#pragma once

#include "story/scene.hpp"
#include "values.hpp"

namespace puzzlescope::wasm {

/// The Scene of puzzlescope.d.mts.
val toValue(const Scene& scene);

Object labelledPaint(const char* label, Paint paint);

}  // namespace puzzlescope::wasm
