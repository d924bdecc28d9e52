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
  starts_ = std::vector<int>(size() + 1);
  neighbours_ = std::vector<int>(firstNamed_.size() * 2);
  for (int link = 0; link < linkCount(); ++link) {
    ++starts_[firstNamed_[link]];
    ++starts_[secondNamed[link]];
  }
  for (int computer = 0; computer < size(); ++computer) starts_[computer + 1] += starts_[computer];
  for (int link = linkCount() - 1; link >= 0; --link) {
    neighbours_[--starts_[firstNamed_[link]]] = secondNamed[link];
    neighbours_[--starts_[secondNamed[link]]] = firstNamed_[link];
  }
  seats_ = std::vector<int>(size());
  listLaterNeighbours();
}

[[gnu::cold]] void Network::listLaterNeighbours() {
  laterStarts_.push_back(0);
  for (int computer = 0; computer < size(); ++computer) {
    for (const int other : neighbours(computer)) {
      if (degree(other) + (other > computer ? 1 : 0) > degree(computer)) later_.push_back(other);
    }
    laterStarts_.push_back(length(later_));
  }
}

bool Network::areLinked(int a, int b) const { return links_.find(linkKey(a, b)) >= 0; }

bool Network::isListed(int from, int to) const {
  return firstNamed_[links_.find(linkKey(from, to))] == from;
}

}  // namespace puzzlescope::y2024::day23
