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

/// The same vector, no longer known to be a constant. Use it on constants ahead of a hot loop: V8
/// otherwise builds each one again at every use, in three or four instructions.
template <class Vector>
[[gnu::always_inline]] inline Vector held(Vector vector) {
#if HWY_TARGET == HWY_WASM
  const volatile auto stored = vector.raw;
  vector.raw = stored;
#endif
  return vector;
}

}  // namespace puzzlescope
