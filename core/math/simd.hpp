#pragma once

#include <hwy/highway.h>

#include <cstdint>

namespace puzzlescope {

/// Highway for the build's one target: 128 bits in WebAssembly, 128 or 256 natively.
namespace hn = hwy::HWY_NAMESPACE;

/// A bit a lane. Use it in place of hn::BitsFromMask, CountTrue and FindKnownFirstTrue, which in
/// WebAssembly multiply the bits together although there is an instruction for it.
template <class Tag>
[[gnu::always_inline]] inline std::uint64_t bitsOf(Tag tag, hn::Mask<Tag> mask) {
#if HWY_TARGET == HWY_WASM
  if constexpr (Tag().MaxBytes() == 16) {
    if constexpr (Tag().MaxLanes() == 16) return wasm_i8x16_bitmask(mask.raw);
    if constexpr (Tag().MaxLanes() == 8) return wasm_i16x8_bitmask(mask.raw);
    if constexpr (Tag().MaxLanes() == 4) return wasm_i32x4_bitmask(mask.raw);
  }
#endif
  return hn::BitsFromMask(tag, mask);
}

}  // namespace puzzlescope
