#include <algorithm>

#include "solver.hpp"

namespace puzzlescope::y2015::day24 {

std::string Sleigh::entanglement(const Group& group) const {
  std::string digits = "1";
  for (const int package : group) {
    std::uint64_t carry = 0;
    for (std::size_t i = 0; i < digits.size() || carry > 0; ++i, carry /= 10) {
      if (i == digits.size()) digits += '0';
      carry += static_cast<std::uint64_t>(digits[i] - '0') * weights[package];
      digits[i] = static_cast<char>('0' + carry % 10);
    }
  }
  std::ranges::reverse(digits);
  return digits;
}

bool Sleigh::isLessEntangled(const Group& one, const Group& other) const {
  const std::string ours = entanglement(one);
  const std::string theirs = entanglement(other);
  return ours.size() == theirs.size() ? ours < theirs : ours.size() < theirs.size();
}

}  // namespace puzzlescope::y2015::day24
