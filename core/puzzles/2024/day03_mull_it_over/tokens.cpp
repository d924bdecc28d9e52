#include "tokens.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "solver.hpp"
#include "text/bytes.hpp"

namespace puzzlescope::y2024::day03 {

std::vector<Token> findTokens(std::string_view text) {
  static constexpr CharSet kFactorCharacters{"0-9,"};
  constexpr int kLongestShown = 16;
  std::vector<Token> tokens;
  bool enabled = true;
  for (int offset = 0; offset < length(text); ++offset) {
    const char* const at = &text[offset];
    if (startsWith(at, kDo) || startsWith(at, kDont)) {
      enabled = startsWith(at, kDo);
      tokens.push_back({offset, length(enabled ? kDo : kDont), 0,
                        enabled ? Token::kEnable : Token::kDisable, enabled});
    } else if (startsWith(at, "mul")) {
      const bool opens = startsWith(at, kMul);
      const Factors factors = opens ? readFactors(at + 4) : Factors{};
      const int sound = opens ? static_cast<int>(skipAll(at + 4, kFactorCharacters) - at) : 3;
      tokens.push_back({offset,
                        factors.length > 0 ? factors.length + 4 : std::min(sound, kLongestShown),
                        factors.left * factors.right,
                        factors.length > 0 ? Token::kProduct : Token::kBroken, enabled});
    }
  }
  return tokens;
}

}  // namespace puzzlescope::y2024::day03
