// The rules for any machine, in exact 128-bit arithmetic.

#include <algorithm>

#include "solver.hpp"

namespace puzzlescope::y2024::day13 {
namespace {

[[gnu::noinline]] Int128 cross(Move first, Move second) {
  return Int128{first.x} * second.y - Int128{first.y} * second.x;
}

/// The cheapest presses of parallel buttons. Along their line, a·p + b·q = goal. The whole
/// solutions are evenly spaced and cost is linear in them, so one end of the range is cheapest.
bool mixParallel(std::int64_t p, std::int64_t q, std::int64_t goal, const Rules& rules,
                 Play& play) {
  if (p == 0 || q == 0) {
    const std::int64_t stride = p + q;
    if (stride == 0) return goal == 0;
    (p == 0 ? play.b : play.a) = goal / stride;
    return goal % stride == 0 && goal / stride <= rules.limit;
  }
  const Bezout euclid = bezout(p, q);
  if (goal % euclid.gcd != 0) return false;
  const std::int64_t spacing = q / euclid.gcd;
  const auto residue = static_cast<std::int64_t>(Int128{goal / euclid.gcd} * euclid.x % spacing);
  const std::int64_t least = ceilDiv(goal - std::min(rules.limit, goal / q + 1) * q, p);
  const std::int64_t low = std::max<std::int64_t>(least, 0);
  const std::int64_t high = std::min(rules.limit, goal / p);
  const std::int64_t a = p * rules.costOfB > q * rules.costOfA
                             ? high - floorMod(high - residue, spacing)
                             : low + floorMod(residue - low, spacing);
  if (a < low || a > high) return false;
  play.a = a;
  play.b = (goal - a * p) / q;
  return true;
}

}  // namespace

Rules::Rules(const Settings& settings, int part)
    : offset(part == 1 ? 0 : settings[kOffset]), limit(part == 1 ? settings[kLimit] : INT64_MAX) {}

Play::Play(const Machine& machine, const Rules& rules)
    : prize{machine.prize.x + rules.offset, machine.prize.y + rules.offset},
      determinant(cross(machine.a, machine.b)),
      numeratorOfA(cross(prize, machine.b)),
      numeratorOfB(cross(machine.a, prize)) {
  if (determinant < 0) {
    determinant = -determinant;
    numeratorOfA = -numeratorOfA;
    numeratorOfB = -numeratorOfB;
  }
  if (determinant != 0) {
    a = numeratorOfA / determinant;
    b = numeratorOfB / determinant;
    verdict = std::max(a, b) > rules.limit ? kOverLimit : kWon;
    if (std::min(a, b) < 0) verdict = kNegative;
    if (a * determinant != numeratorOfA || b * determinant != numeratorOfB) verdict = kFractional;
  } else if (numeratorOfA == 0 && numeratorOfB == 0 &&
             mixParallel(machine.a.x + machine.a.y, machine.b.x + machine.b.y, prize.x + prize.y,
                         rules, *this)) {
    verdict = kWon;
  }
  if (verdict != kWon) return;
  tokens =
      static_cast<std::int64_t>(a) * rules.costOfA + static_cast<std::int64_t>(b) * rules.costOfB;
}

}  // namespace puzzlescope::y2024::day13
