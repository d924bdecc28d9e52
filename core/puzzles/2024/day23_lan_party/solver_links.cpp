#include <algorithm>

#include "solver.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day23 {
namespace {

std::uint64_t linkKey(int a, int b) {
  return static_cast<std::uint64_t>(std::min(a, b)) << 32 |
         static_cast<std::uint64_t>(std::max(a, b));
}

}  // namespace

[[gnu::cold]] Network::Network(std::string_view text) {
  static constexpr CharSet kNameCharacters{"a-zA-Z0-9"};
  Scanner in(text);
  std::vector<int> secondNamed;
  while (!in.atEnd()) {
    const char* const line = in.position();
    const int a = names.add(in.word(kNameCharacters, "a computer's name"));
    in.expect('-');
    const int b = names.add(in.word(kNameCharacters, "a computer's name"));
    in.expect('\n');
    if (a == b) fail(line, "a computer cannot be linked to itself");
    if (links_.add(linkKey(a, b)) < length(firstNamed_)) continue;
    firstNamed_.push_back(a);
    secondNamed.push_back(b);
  }
  listNeighbours(secondNamed);
  listLaterNeighbours();
}

[[gnu::noinline]] bool Network::areLinked(int a, int b) const {
  return links_.find(linkKey(a, b)) >= 0;
}

bool Network::isListed(int from, int to) const {
  return firstNamed_[links_.find(linkKey(from, to))] == from;
}

}  // namespace puzzlescope::y2024::day23
