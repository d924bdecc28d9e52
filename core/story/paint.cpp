#include "story/paint.hpp"

#include <algorithm>

#include "math/integers.hpp"

namespace puzzlescope {
namespace {

constexpr int kShades = 64;

Paint inFamily(Paint family, int member) {
  return static_cast<Paint>(static_cast<int>(family) + member);
}

Paint onRamp(Paint ramp, double value, double most) {
  const double fraction = most > 0 && value > 0 ? std::min(value / most, 1.0) : 0;
  return inFamily(ramp, static_cast<int>(fraction * (kShades - 1)));
}

}  // namespace

Paint category(int number) {
  return inFamily(Paint::kCategories, floorMod(number, kCategoryCount));
}

Paint heat(double value, double most) { return onRamp(Paint::kHeat, value, most); }
Paint cool(double value, double most) { return onRamp(Paint::kCool, value, most); }

}  // namespace puzzlescope
