#include "math/integers.hpp"

namespace puzzlescope {

Bezout bezout(std::int64_t a, std::int64_t b) {
  Bezout current{a, 1, 0};
  Bezout next{b, 0, 1};
  while (next.gcd != 0) {
    const std::int64_t quotient = current.gcd / next.gcd;
    const Bezout rest{current.gcd - quotient * next.gcd, current.x - quotient * next.x,
                      current.y - quotient * next.y};
    current = next;
    next = rest;
  }
  return current;
}

std::optional<std::int64_t> chineseRemainder(std::int64_t a, std::int64_t m, std::int64_t b,
                                             std::int64_t n) {
  a = floorMod(a, m);
  const std::int64_t gap = floorMod(b, n) - a;
  const Bezout common = bezout(m, n);
  if (gap % common.gcd != 0) return std::nullopt;
  return a + m * floorMod(gap / common.gcd * common.x, n / common.gcd);
}

}  // namespace puzzlescope
