#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "math/key_index.hpp"
#include "math/lists.hpp"
#include "puzzle/budget.hpp"

namespace puzzlescope::y2024::day23 {

enum { kTrioTable, kComputerTable };

/// Hears of a link between two computers of a list, by their positions in it.
using LinkVisitor = FunctionRef<void(int, int)>;

/// Computers with names of any length, numbered in order of first mention.
class Network {
 public:
  /// What asking about one pair costs, in the units of a budget.
  static constexpr int kLookupCost = 12;

  explicit Network(std::string_view text);

  int size() const { return names.size(); }
  int linkCount() const { return links_.size(); }
  bool isSuspect(int computer) const { return names[computer][0] == 't'; }
  bool areLinked(int a, int b) const;
  /// Whether the input gives the link this way round.
  bool isListed(int from, int to) const;
  int degree(int computer) const { return starts_[computer + 1] - starts_[computer]; }
  /// In the order of the input.
  std::span<const int> neighbours(int computer) const {
    return {neighbours_.data() + starts_[computer], neighbours_.data() + starts_[computer + 1]};
  }
  /// Those with more links, or as many and a higher number. Even a hub has few.
  std::span<const int> laterNeighbours(int computer) const {
    return {later_.data() + laterStarts_[computer], later_.data() + laterStarts_[computer + 1]};
  }
  /// Visits each link between two of the guests once, while the budget lasts.
  void forEachLinkAmong(std::span<const int> guests, Budget& budget, LinkVisitor visit) const;
  /// Those with a name that starts with t.
  int countSuspectTrios(Budget& budget) const;
  /// Visits each trio of linked computers once, while the budget lasts.
  void forEachTrio(Budget& budget, FunctionRef<void(int, int, int)> visit) const;
  /// The names, sorted and joined by commas.
  std::string password(const std::vector<int>& party) const;
  void answer(Job& job) const;

  NameIndex names;

 private:
  void listNeighbours(const std::vector<int>& secondNamed);
  void listLaterNeighbours();

  NumberIndex links_;
  /// By link: the computer named first.
  std::vector<int> firstNamed_;
  std::vector<int> starts_, neighbours_, laterStarts_, later_;
  /// By computer: one more than its position among the guests in hand, or 0.
  mutable std::vector<int> seats_;
};

/// Branch and bound for the largest party: computers that are all linked to each other.
class PartySearch {
 public:
  /// Tries the parties of `host` with any of `guests`, which are all linked to it.
  void consider(int host, std::span<const int> guests, FunctionRef<void(LinkVisitor)> forEachLink);
  void consider(const Network& network, int host, std::span<const int> guests);
  /// Gives part 2 its outcome. The password is that of `best`.
  void report(Job& job, const std::string& password) const;
  /// The smallest size still worth finding.
  int wanted() const { return length(best) + (isTied ? 1 : 0); }

  std::vector<int> best;
  bool isTied = false;
  Budget budget{1'500'000'000};

 private:
  void pushChoices(int depth);

  struct Choice {
    int guest;
    int depth;
    /// The largest party that it could lead to.
    int bound;
  };

  std::size_t words_ = 0;
  /// Bit sets: each guest's links, the candidates at each depth, and two for colouring.
  std::vector<std::uint64_t> links_, candidates_, spare_;
  std::vector<Choice> choices_;
};

}  // namespace puzzlescope::y2024::day23
