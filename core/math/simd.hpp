#pragma once

#include <hwy/highway.h>

namespace puzzlescope {

/// Highway for the build's one target: 128 bits in WebAssembly, 128 or 256 natively.
namespace hn = hwy::HWY_NAMESPACE;

}  // namespace puzzlescope
