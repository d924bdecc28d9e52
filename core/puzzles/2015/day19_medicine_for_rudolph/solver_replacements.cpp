// Trim what a rule's two sides share at either end, and what remains is its edit. An edit that
// both removes and inserts letters shows in the result just where it was made, so only the same
// edit at the same place can match it. One that only inserts, or only removes, can slide along a
// repeating stretch with no change in the result: it is a repeat if it slides onto its like.

#include <array>
#include <cstdint>
#include <utility>

#include "math/lists.hpp"
#include "puzzle/budget.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day19 {
namespace {

constexpr std::int64_t kMostWork = 500'000'000;
/// The work that a stored replacement counts as, which bounds their memory.
constexpr int kStoringWork = 100;

struct Edit {
  /// Letters of the rule's left side before the edit.
  int kept;
  int removed;
  std::string_view inserted;
  /// Equal for edits that could match.
  std::uint32_t hash;
};

Edit editOf(Rule rule) {
  auto [from, to] = rule;
  int kept = 0;
  for (; !from.empty() && !to.empty() && from.back() == to.back(); to.remove_suffix(1))
    from.remove_suffix(1);
  while (kept < length(from) && kept < length(to) && from[kept] == to[kept]) ++kept;
  to.remove_prefix(kept);
  // Each side is followed by a space or a line's end, so there is always a first letter to read.
  const std::uint32_t hash =
      ((from.data()[kept] * 64 + to.data()[0]) * 64 + (to.empty() ? 0 : to.back())) * 16 +
      length(to);
  return {kept, length(from) - kept, to, hash * 0x9E3779B1 >> 22};
}

class Replacer {
 public:
  Replacer(const Machine& machine, bool keepsAll)
      : machine_(machine),
        molecule_(machine.molecule.data()),
        size_(length(machine.molecule)),
        keepsAll_(keepsAll),
        earlier_(scratch<int>(size_)),
        sites_(scratch<int>(size_ + 1)),
        newestAt_(size_ + 1, -1),
        edits_(scratch<Edit>(machine.rules.size())) {
    latest_.fill(-1);
    for (int at = 0; at < size_; ++at)
      earlier_[at] = std::exchange(latest_[molecule_[at] & 127], at);
    for (int rule = 0; rule < length(machine.rules); ++rule) {
      edits_[rule] = editOf(machine.rules[rule]);
      std::uint8_t& uses = usesOfHash_[edits_[rule].hash];
      uses = uses == 0 ? 1 : 2;
    }
    stored.reserve(512);
  }

  int count() {
    int different = 0;
    int sites = 0;
    for (int rule = 0; rule < length(machine_.rules); ++rule) {
      const std::string_view from = machine_.rules[rule].from;
      if (rule == 0 || !sameLetters(machine_.rules[rule - 1].from, from)) sites = findSites(from);
      const Edit& edit = edits_[rule];
      const bool isUnique =
          edit.removed > 0 && !edit.inserted.empty() && usesOfHash_[edit.hash] == 1;
      if (!budget_.spend(std::int64_t{sites} * (isUnique && !keepsAll_ ? 1 : kStoringWork)))
        return -1;
      different += sites;
      if (isUnique && !keepsAll_) continue;
      for (int site = 0; site < sites; ++site) {
        // For now `twin` chains the edits at one place.
        const int at = sites_[site];
        stored.push_back({{rule, at}, std::exchange(newestAt_[at + edit.kept], length(stored))});
      }
    }
    const auto twins = scratch<int>(stored.size());
    for (int index = 0; index < length(stored); ++index) {
      twins[index] = findTwin(stored[index]);
      different -= twins[index] >= 0 ? 1 : 0;
      if (!budget_.spend(std::exchange(work_, 0))) return -1;
    }
    for (int index = 0; keepsAll_ && index < length(stored); ++index)
      stored[index].twin = twins[index];
    return different;
  }

  std::vector<Replacement> stored;

 private:
  /// Quicker than memcmp on a letter or two.
  static bool sameLetters(std::string_view a, std::string_view b) {
    if (a.size() != b.size()) return false;
    std::size_t same = 0;
    while (same < a.size() && a[same] == b[same]) ++same;
    return same == a.size();
  }

  int findSites(std::string_view from) {
    int sites = 0;
    for (int at = latest_[from[0] & 127]; at >= 0 && budget_.spend(length(from));
         at = earlier_[at]) {
      // The line's end stops a comparison that would pass the molecule.
      int same = 1;
      while (same < length(from) && molecule_[at + same] == from[same]) ++same;
      sites_[sites] = at;
      sites += same == length(from) ? 1 : 0;
    }
    return sites;
  }

  int findTwin(const Replacement& replacement) {
    const Edit& edit = edits_[replacement.rule];
    const int place = replacement.at + edit.kept;
    const int size = length(edit.inserted);
    const auto resultAt = [&](int at) {
      return at < place ? molecule_[at] : edit.inserted[at - place];
    };
    int other = replacement.twin;
    for (int at = place;; other = newestAt_[--at]) {
      for (; other >= 0; other = stored[other].twin) {
        const Edit& rival = edits_[stored[other].rule];
        work_ += 2;
        if (rival.removed != edit.removed || length(rival.inserted) != size) continue;
        int same = 0;
        while (same < size && rival.inserted[same] == resultAt(at + same)) ++same;
        work_ += same;
        if (same == size) return other;
      }
      ++work_;
      if (at == 0 || resultAt(at - 1 + size) != molecule_[at - 1 + edit.removed]) return -1;
    }
  }

  const Machine& machine_;
  const char* molecule_;
  int size_;
  bool keepsAll_;
  /// Each letter's places, as a chain from its last.
  std::array<int, 128> latest_;
  std::unique_ptr<int[]> earlier_;
  std::unique_ptr<int[]> sites_;
  std::vector<int> newestAt_;
  std::unique_ptr<Edit[]> edits_;
  std::array<std::uint8_t, 1024> usesOfHash_{};
  Budget budget_{kMostWork, machine_.job};
  std::int64_t work_ = 0;
};

}  // namespace

[[gnu::noinline]] int countMolecules(const Machine& machine, std::vector<Replacement>* all) {
  Replacer replacer(machine, all != nullptr);
  const int different = replacer.count();
  if (all != nullptr && different >= 0) all->swap(replacer.stored);
  return different;
}

}  // namespace puzzlescope::y2015::day19
