// The usual rules all have the shape X => XX or X => X Rn X (Y X)… Ar. Each adds exactly 1 to the
// count of atoms when Rn and Ar count 0 and Y counts −1, so every way from e has the same length.
// It remains to show that there is one, which undoing rules from the right end does in one pass.
// Where the shape differs or that gets stuck, a general method runs.

#include <utility>

#include "grammar.hpp"
#include "math/lists.hpp"

namespace puzzlescope::y2015::day19 {
namespace {

/// Up to eight atoms, the leftmost in the low byte.
using Window = std::uint64_t;

constexpr int kMostGreedyRules = 255;

bool isSmall(char letter) { return letter >= 'a'; }

struct Pattern {
  Window atoms, mask;
  int size, from;
  /// The next rule to try, plus 1.
  int next;
};

int bucketOf(Window window) { return static_cast<int>((window + (window >> 8) * 23) & 255); }

/// False as well for rules of another shape.
bool undoGreedily(const Grammar& grammar, int letters, std::vector<Step>& undone) {
  if (grammar.rules > kMostGreedyRules) return false;
  std::array<Pattern, kMostGreedyRules> patterns;
  std::array<std::uint8_t, 256> buckets{};
  for (int rule = 0; rule < grammar.rules; ++rule) {
    const Grammar::Atoms to = grammar.to(rule);
    if (to.size() > 8 || grammar.weigh(to) != grammar.weigh(grammar.from(rule)) + 1 ||
        to.size() < 2)
      return false;
    Pattern& pattern = patterns[rule];
    pattern = {0, ~Window{0} >> (64 - 8 * to.size()), length(to), grammar.from(rule)[0], 0};
#pragma clang loop unroll(disable) vectorize(disable)
    for (int i = length(to) - 1; i >= 0; --i) pattern.atoms = pattern.atoms << 8 | to[i];
    if (pattern.from != Grammar::kElectron)
      pattern.next = std::exchange(buckets[bucketOf(pattern.atoms)], rule + 1);
  }

  // Each entry of the stack holds the atoms from there rightwards.
  const Grammar::Atoms molecule = grammar.molecule();
  const auto stack = scratch<Window>(molecule.size() + 1);
  undone.reserve(molecule.size());
  int depth = 0;
  Window top = stack[0] = 0;
  for (int index = length(molecule) - 1; index >= 0; --index) {
    letters -= grammar.lettersIn(molecule[index]);
    top = top << 8 | molecule[index];
    ++depth;
    for (int rule = buckets[bucketOf(top)] - 1; rule >= 0;) {
      const Pattern& pattern = patterns[rule];
      if ((top & pattern.mask) != pattern.atoms) {
        rule = pattern.next - 1;
        continue;
      }
      undone.push_back({rule, letters});
      depth -= pattern.size;
      top = stack[depth++] << 8 | pattern.from;
      rule = buckets[bucketOf(top)] - 1;
    }
    stack[depth] = top;
  }
  for (int rule = 0; rule < grammar.rules; ++rule) {
    const Pattern& pattern = patterns[rule];
    if (pattern.from != Grammar::kElectron || pattern.atoms != top || pattern.size != depth)
      continue;
    undone.push_back({rule, 0});
    return true;
  }
  return false;
}

}  // namespace

Grammar::Grammar(const Machine& machine)
    : rules(length(machine.rules)),
      atoms_(scratch<std::uint8_t>(machine.molecule.end() - machine.rules[0].from.begin() + 1)),
      starts_(scratch<int>(2 * rules + 2)) {
  int count = starts_[0] = 0;
  for (int rule = 0; rule < rules; ++rule) {
    const auto [left, right] = machine.rules[rule];
    if (left == "e") {
      atoms_[count++] = kElectron;
    } else {
      count = read(left, count);
    }
    isContextFree &= count == starts_[2 * rule] + 1;
    starts_[2 * rule + 1] = count;
    starts_[2 * rule + 2] = count = read(right, count);
  }
  starts_[2 * rules + 1] = read(machine.molecule, count);
  if (!isContextFree) return;
  // A rule for C would also match inside Ca, and one for e inside He.
  std::array<bool, 128> isReplaced{};
  for (const Rule& rule : machine.rules) isReplaced[rule.from[0] & 127] |= rule.from.size() == 1;
  for (int atom = kElectron + 1; atom < kinds; ++atom) {
    const auto [first, second] = names_[atom];
    isContextFree &= second == 0 || !(isReplaced[first & 127] || isReplaced[second & 127]);
  }
}

[[gnu::noinline]] int Grammar::read(std::string_view letters, int count) {
  const char* const end = letters.data() + letters.size();
  for (const char* at = letters.data(); at < end;) {
    if (isSmall(at[0]) || kinds == length(names_)) {
      isContextFree = false;
      break;
    }
    // A space or a line's end follows the letters.
    const char second = isSmall(at[1]) ? at[1] : '\0';
    std::uint8_t& number = numbers_[at[0] - '0'][second & 31];
    if (number == 0) {
      names_[kinds] = {at[0], second};
      number = kinds++;
    }
    atoms_[count++] = number;
    at += second == 0 ? 1 : 2;
  }
  return count;
}

int Grammar::weigh(Atoms atoms) const {
  const int opening = numbers_['R' - '0']['n' & 31];
  const int closing = numbers_['A' - '0']['r' & 31];
  const int comma = numbers_['Y' - '0'][0];
  int weight = 0;
#pragma clang loop unroll(disable) vectorize(disable)
  for (const int atom : atoms)
    weight += atom == opening || atom == closing ? 0 : atom == comma ? -1 : 1;
  return weight;
}

[[gnu::noinline]] Derivation derive(const Machine& machine) {
  Derivation derivation;
  const Grammar grammar(machine);
  if (!grammar.isContextFree) {
    deriveBySearch(machine, derivation);
  } else if (undoGreedily(grammar, length(machine.molecule), derivation.undone)) {
    derivation.kind = Outcome::kAnswer;
  } else {
    deriveByChart(grammar, machine.job, derivation);
  }
  return derivation;
}

}  // namespace puzzlescope::y2015::day19
