#pragma once

#include <cstdint>
#include <optional>

namespace puzzlescope {

using Int128 = __int128;
using UInt128 = unsigned __int128;

/// The remainder in [0, modulus), whatever the sign of `value`.
template <class T>
constexpr T floorMod(T value, T modulus) {
  const T remainder = value % modulus;
  return remainder < 0 ? remainder + modulus : remainder;
}

/// The quotient rounded up, for a positive divisor.
template <class T>
constexpr T ceilDiv(T value, T divisor) {
  return value / divisor + (value % divisor > 0 ? 1 : 0);
}

/// a·x + b·y = gcd
struct Bezout {
  std::int64_t gcd, x, y;
};

/// Extended Euclid, for arguments that are not negative.
Bezout bezout(std::int64_t a, std::int64_t b);

/// The least t ≥ 0 with t ≡ a (mod m) and t ≡ b (mod n), for moduli below 2^31.
std::optional<std::int64_t> chineseRemainder(std::int64_t a, std::int64_t m, std::int64_t b,
                                             std::int64_t n);

}  // namespace puzzlescope
