#include <algorithm>
#include <utility>

#include "grammar.hpp"
#include "math/lists.hpp"
#include "puzzle/budget.hpp"

namespace puzzlescope::y2015::day19 {
namespace {

constexpr std::int64_t kMostChartCells = 8'000'000;
constexpr std::int64_t kMostChartWork = 300'000'000;
/// The work that a stored entry counts as, which bounds their memory.
constexpr int kEntryWork = 80;

/// Fills in stretches by falling start and rising end. A symbol is an atom or, numbered after
/// those, a rule's right side up to one of its atoms.
class ParseChart {
 public:
  ParseChart(const Grammar& grammar, const Job* job)
      : grammar_(grammar), molecule_(grammar.molecule()), budget_(kMostChartWork, job) {
    for (int rule = 0; rule < grammar.rules; ++rule) {
      firstSymbol_.push_back(length(atomOf_));
      for (const int atom : grammar.to(rule)) atomOf_.push_back(atom);
      // A spare symbol, which no atom leads to, parts each rule from the next.
      atomOf_.push_back(-1);
    }
  }

  void run(Derivation& derivation) {
    const int size = length(molecule_);
    const int symbols = length(atomOf_);
    derivation.kind = Outcome::kUndecided;
    if (std::int64_t{size + 1} * symbols > kMostChartCells) return;
    cheapest_ = std::vector<int>(static_cast<std::size_t>(size + 1) * symbols, -1);
    atomsFrom_ = std::vector<int>(size + 2);
    for (int start = size - 1; start >= 0; --start) {
      offer({molecule_[start], start, start + 1, 0, -1, -1, -1});
      for (int end = start + 1; end <= size; ++end) {
        if (!budget_.spend(symbols)) return;
        applyRules(end);
        if (start == 0 && end == size) break;
        extend(end);
      }
      atomsFrom_[start] = length(atoms_);
    }
    const int whole = cell(size, Grammar::kElectron);
    if (budget_.isSpent()) return;
    derivation.kind = whole < 0 ? Outcome::kNone : Outcome::kAnswer;
    if (whole >= 0) derivation.undone = stepsOf(whole);
  }

 private:
  struct Entry {
    int symbol, start, end, steps;
    /// The entries that it is made of and the rule that joins them, or -1.
    int left, right, rule;
  };

  int& cell(int end, int symbol) { return cheapest_[end * length(atomOf_) + symbol]; }

  bool offer(Entry entry) {
    int& held = cell(entry.end, entry.symbol);
    if ((held >= 0 && entries_[held].steps <= entry.steps) || !budget_.spend(kEntryWork))
      return false;
    held = length(entries_);
    entries_.push_back(entry);
    return true;
  }

  /// Passes a stretch's entry for one symbol on to another, by a rule or for free.
  bool promote(int end, int from, int to, int rule) {
    const int held = cell(end, from);
    if (held < 0) return false;
    return offer(
        {to, entries_[held].start, end, entries_[held].steps + (rule < 0 ? 0 : 1), held, -1, rule});
  }

  /// Repeats, since rules of one atom can chain.
  void applyRules(int end) {
    for (bool improved = true; improved && budget_.spend(4 * std::int64_t{grammar_.rules});) {
      improved = false;
      for (int rule = 0; rule < grammar_.rules; ++rule) {
        const int first = firstSymbol_[rule];
        improved |= promote(end, atomOf_[first], first, -1);
        improved |=
            promote(end, first + length(grammar_.to(rule)) - 1, grammar_.from(rule)[0], rule);
      }
    }
  }

  /// Files a finished stretch's atoms, and joins its unfinished rules to the atoms that follow.
  void extend(int end) {
    for (int symbol = 0; symbol + 1 < length(atomOf_); ++symbol) {
      const int held = std::exchange(cell(end, symbol), -1);
      if (held < 0) continue;
      if (symbol < grammar_.kinds) {
        atoms_.push_back(held);
      } else if (atomOf_[symbol + 1] >= 0 && budget_.spend(atomsFrom_[end] - atomsFrom_[end + 1])) {
        for (int index = atomsFrom_[end + 1]; index < atomsFrom_[end]; ++index) {
          const Entry& next = entries_[atoms_[index]];
          if (next.symbol != atomOf_[symbol + 1]) continue;
          offer({symbol + 1, entries_[held].start, next.end, entries_[held].steps + next.steps,
                 held, atoms_[index], -1});
        }
      }
    }
  }

  /// Always expands the leftmost atom, so that all before it is already as in the molecule.
  std::vector<Step> stepsOf(int whole) const {
    std::vector<int> offsets{0};
    for (const int atom : molecule_) offsets.push_back(offsets.back() + grammar_.lettersIn(atom));
    int left = entries_[whole].steps;
    std::vector<Step> undone(left);
    for (std::vector<int> open{whole}; !open.empty();) {
      const Entry& entry = entries_[open.back()];
      open.pop_back();
      if (entry.rule >= 0) undone[--left] = {entry.rule, offsets[entry.start]};
      if (entry.right >= 0) open.push_back(entry.right);
      if (entry.left >= 0) open.push_back(entry.left);
    }
    return undone;
  }

  const Grammar& grammar_;
  Grammar::Atoms molecule_;
  /// By symbol: the last atom of its part of a rule.
  std::vector<int> atomOf_ = std::vector<int>(grammar_.kinds, -1);
  std::vector<int> firstSymbol_;
  std::vector<Entry> entries_;
  /// The best entry by end and symbol, for the present start.
  std::vector<int> cheapest_;
  /// Finished entries of atoms. Those that start at i lie from atomsFrom_[i + 1] to atomsFrom_[i].
  std::vector<int> atoms_, atomsFrom_;
  Budget budget_;
};

}  // namespace

[[gnu::cold, gnu::noinline]] void deriveByChart(const Grammar& grammar, const Job* job,
                                                Derivation& derivation) {
  derivation.method = Derivation::kChart;
  ParseChart(grammar, job).run(derivation);
}

}  // namespace puzzlescope::y2015::day19
