// An aunt is ruled out by any one count that clashes with the tape, and nearly all are ruled out of
// both parts. So the work is reading: a quick pass checks a line of the usual form and rules it out
// by table, and only the lines that it cannot dismiss are parsed in full.

#include "solver.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "puzzle/job.hpp"
#include "text/byte_masks.hpp"
#include "text/digit_words.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day16 {
namespace {

[[gnu::cold, gnu::noinline]] Aunt readAunt(Scanner& in) {
  Aunt aunt{};
  aunt.counts.fill(Aunt::kForgotten);
  in.expect("Sue ");
  aunt.number = in.smallNatural(kLargestCount);
  in.expect(':');
  if (in.accept('\n')) return aunt;
  do {
    in.expect(' ');
    const std::string_view name = in.word(kLowercase, "a compound");
    int compound = 0;
    while (compound < kCompounds && name != kReadings[compound].key) ++compound;
    if (compound == kCompounds) failExpecting(name.data(), "one of the tape's ten compounds");
    in.expect(": ");
    const int count = in.smallNatural(kLargestCount);
    int& known = aunt.counts[compound];
    if (known != Aunt::kForgotten && known != count)
      fail(name.data(), "she has two counts of {}", name);
    known = count;
  } while (in.accept(','));
  in.expect('\n');
  return aunt;
}

std::uint32_t fourBytes(const char* at) { return static_cast<std::uint32_t>(loadWord(at)); }

class Skimmer {
 public:
  [[gnu::cold]] explicit Skimmer(const Tape& tape) {
    for (int compound = 0; compound < kCompounds; ++compound) {
      const std::string_view name = kReadings[compound].key;
      std::array<char, 16> text{' '};
      std::memcpy(&text[1], name.data(), name.size());
      std::memcpy(&text[name.size() + 1], ": ", 2);
      Fact& fact = facts_[slotOf(text.data())];
      fact.text = text;
      fact.size = name.size() + 3;
      fact.textMask = (1U << fact.size) - 1;
      const int reading = tape.readings[compound];
      for (int count = 0; count <= 10; ++count) {
        fact.tallies[count == 10 ? kTen : count] =
            1U << compound | (count == reading ? 0 : kFirstClash) |
            (holds(count, relation(2, compound), reading) ? 0 : kSecondClash);
      }
    }
  }

  /// The first line from `at` on that it cannot dismiss, or the end of the text.
  [[gnu::noinline]] const char* skip(const char* at) const {
    const hn::FixedTag<std::uint8_t, 16> bytes;
    const auto sixteen = [&](const char* from) {
      return hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(from));
    };
    while (fourBytes(at) == 0x2065'7553) {  // "Sue "
      // Finding the separators first lets the processor work on several facts and lines at once.
      const int size = lineLength(at);
      std::uint64_t commas = maskOfByte(at, ',') | kPastAnyComma;
      const int width = firstMarked(nonDigitsOf(loadWord(at + 4)));
      const char* field = at + 4 + width;
      if (*field != ':' || width == 0) break;
      ++field;
      unsigned misspelt = 0;
      unsigned tally = 0;
      for (const unsigned separator : {unsigned{','}, unsigned{','}, unsigned{'\n'}}) {
        const Fact& fact = facts_[slotOf(field)];
        misspelt |=
            fact.textMask & ~bitsOf(bytes, hn::Eq(sixteen(field), sixteen(fact.text.data())));
        const auto rest = fourBytes(field + fact.size);
        const unsigned isTen = (rest & 0xFF'FFFF) == (separator << 16 | 0x3031) ? 1 : 0;
        const unsigned digit =
            std::min<unsigned>((rest & 0xFFFF) ^ (separator << 8 | '0'), kUnreadable);
        tally += fact.tallies[digit + isTen];
        field = at + std::countr_zero(commas) + 1;
        commas &= commas - 1;
      }
      // A fact that is unreadable, unknown or repeated leaves fewer than three compounds.
      if (misspelt != 0 || std::popcount(tally % kFirstClash) != 3 || size > 64) break;
      if ((tally & kFirstClash * 3) == 0 || tally < kSecondClash) break;
      at += size;
    }
    return at;
  }

 private:
  /// Among a fact's tallies, after those of 0 to 9. Anything but one digit gives kUnreadable.
  static constexpr unsigned kUnreadable = 10;
  static constexpr unsigned kTen = 11;
  /// Keeps a line that lacks its commas from being read past the padding.
  static constexpr std::uint64_t kPastAnyComma = std::uint64_t{3} << 47;
  static constexpr unsigned kFirstClash = 1U << 12;
  static constexpr unsigned kSecondClash = 1U << 14;

  struct alignas(64) Fact {
    /// " compound: "
    std::array<char, 16> text;
    unsigned textMask;
    unsigned size;
    /// By count: the compound's bit, and a unit for each part that the count clashes with.
    std::array<std::uint16_t, kTen + 1> tallies;
  };

  /// A hash of a space and three letters, different for each compound.
  static unsigned slotOf(const char* field) { return fourBytes(field) * 0x612E77U >> 28; }

  /// With its line end. Right only for lines of 33 to 64 characters, as those of three facts are.
  static int lineLength(const char* line) {
    constexpr int kShortest = 32;
    std::uint64_t ends = 0;
    for (int i = 0; i < 32; i += kBytesAtOnce) {
      ends |= bitsOf(kByteLanes, hn::Eq(loadBytes(line + kShortest + i), repeatByte('\n'))) << i;
    }
    return kShortest + std::countr_zero(ends) + 1;
  }

  std::array<Fact, 16> facts_{};
};

}  // namespace

[[gnu::cold, gnu::noinline]] Tape::Tape(const Settings& settings) {
  for (int i = 0; i < kCompounds; ++i) readings[i] = settings.small(kReadings[i]);
}

[[gnu::cold, gnu::noinline]] int Tape::firstClash(const Aunt& aunt, int part) const {
  int i = 0;
  while (i < kCompounds && (aunt.counts[i] == Aunt::kForgotten ||
                            holds(aunt.counts[i], relation(part, i), readings[i]))) {
    ++i;
  }
  return i;
}

[[gnu::cold]] std::vector<Aunt> parse(std::string_view text) {
  std::vector<Aunt> aunts;
  for (Scanner in(text); !in.atEnd();) aunts.push_back(readAunt(in));
  return aunts;
}

[[gnu::cold]] void solve(Job& job) {
  const Tape tape(job.settings);
  const Skimmer skimmer(tape);
  std::array<int, 2> matches{};
  std::array<int, 2> numbers{};
  Scanner in(job.text);
  for (;;) {
    in.moveTo(skimmer.skip(in.position()));
    if (in.atEnd()) break;
    const Aunt aunt = readAunt(in);
    for (int i = 0; i < 2; ++i) {
      if (tape.firstClash(aunt, i + 1) < kCompounds) continue;
      ++matches[i];
      numbers[i] = aunt.number;
    }
  }
  for (int i = 0; i < 2; ++i) {
    if (matches[i] == 0) {
      job.none(i + 1, "Every aunt clashes with the tape.");
    } else if (matches[i] > 1) {
      job.undecided(i + 1, "{} aunts fit the tape, and nothing tells them apart.", matches[i]);
    } else {
      job.answer(i + 1, numbers[i]);
    }
  }
}

}  // namespace puzzlescope::y2015::day16
