// An aunt is ruled out by any one count that clashes with the tape, and nearly all are ruled out of
// both parts. So the work is reading: a quick pass checks a line of the usual form and rules it out
// by table, and only the lines that it cannot dismiss are parsed in full.

#include "solver.hpp"

#include <bit>
#include <cstring>

#include "puzzle/job.hpp"
#include "text/byte_masks.hpp"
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

template <class Word>
Word load(const char* at) {
  Word word = 0;
  std::memcpy(&word, at, sizeof word);
  return word;
}

class Skimmer {
 public:
  explicit Skimmer(const Tape& tape) {
    for (int compound = 0; compound < kCompounds; ++compound) {
      const std::string_view name = kReadings[compound].key;
      std::array<char, 16> text{' '};
      std::memcpy(&text[1], name.data(), name.size());
      std::memcpy(&text[name.size() + 1], ": ", 2);
      Fact& fact = facts_[slotOf(text.data())];
      fact.head = load<std::uint64_t>(text.data());
      fact.size = name.size() + 3;
      // The shortest, " cats: ", leaves one byte of the eight free.
      fact.headMask = ~std::uint64_t{0} >> (fact.size < 8 ? 8 : 0);
      fact.tail = load<std::uint64_t>(&text[fact.size - 7]) & kSevenBytes;
      fact.bit = 1U << compound;
      const int reading = tape.readings[compound];
      const std::uint64_t equal = reading < kCounts ? std::uint64_t{1} << reading : 0;
      const std::uint64_t fewer = (equal - 1) & kAllCounts;
      const char wanted = relation(2, compound);
      const std::uint64_t fits = wanted == '=' ? equal : wanted == '<' ? fewer : ~(fewer | equal);
      fact.fits = equal | fits << 32;
    }
  }

  /// The first line from `at` on that it cannot dismiss, or the end of the text.
  const char* skip(const char* at) const {
    while (load<std::uint32_t>(at) == 0x2065'7553) {  // "Sue "
      // Finding the line's end first lets the processor work on several lines at once.
      const char* const next = at + lineLength(at);
      const char* field = at + 4;
      while (isDigit(*field)) ++field;
      if (*field != ':' || static_cast<std::size_t>(field - at - 5) > 8) break;
      std::uint64_t faults = 0;
      std::uint64_t fits = ~std::uint64_t{0};
      unsigned compounds = 0;
      for (const char separator : {',', ',', '\n'}) {
        const Fact& fact = facts_[slotOf(++field)];
        faults |= (load<std::uint64_t>(field) & fact.headMask) ^ fact.head;
        field += fact.size;
        faults |= (load<std::uint64_t>(field - 7) & kSevenBytes) ^ fact.tail;
        const unsigned isTen = load<std::uint16_t>(field) == 0x3031 ? 1 : 0;
        const unsigned digit = static_cast<std::uint8_t>(*field - '0');
        field += 1 + isTen;
        faults |= (digit + 6) >> 4 | static_cast<std::uint8_t>(*field ^ separator);
        fits &= fact.fits >> ((digit + isTen * 9) & 63);
        compounds += fact.bit;
      }
      if ((faults | (fits & 0x1'0000'0001)) != 0 || std::popcount(compounds) != 3 ||
          field + 1 != next)
        break;
      at = next;
    }
    return at;
  }

 private:
  static constexpr int kCounts = 32;
  static constexpr std::uint64_t kAllCounts = 0xFFFF'FFFF;
  static constexpr std::uint64_t kSevenBytes = ~std::uint64_t{0} >> 8;

  /// The text " compound: ", by its first eight bytes and its last seven.
  struct alignas(64) Fact {
    /// As it starts, it matches no text.
    std::uint64_t head = 1;
    std::uint64_t headMask = 0;
    std::uint64_t tail = 0;
    /// A bit for each count that fits part 1, and from bit 32 on for part 2.
    std::uint64_t fits = 0;
    std::size_t size = 0;
    unsigned bit = 0;
  };

  /// A hash of a space and three letters, different for each compound.
  static unsigned slotOf(const char* field) { return load<std::uint32_t>(field) * 0x612E77U >> 28; }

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

Tape::Tape(const Settings& settings) {
  for (int i = 0; i < kCompounds; ++i) readings[i] = settings.small(kReadings[i]);
}

[[gnu::cold]] int Tape::firstClash(const Aunt& aunt, int part) const {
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

void solve(Job& job) {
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
