// Reading the list costs as much as searching, so lines of one- and two-digit numbers are read 64
// characters at a time. Anything else, errors included, is left to the Scanner.

#include <array>
#include <bit>

#include "solver.hpp"
#include "text/byte_masks.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day18 {
namespace {

/// For each bit, whether an odd number are set up to and including it.
std::uint64_t runningParity(std::uint64_t bits) {
  for (int shift = 1; shift < 64; shift *= 2) bits ^= bits << shift;
  return bits;
}

/// Gives how many numbers it wrote, or 0 when the text is not that simple.
int readShortNumbers(std::string_view text, int size, std::uint16_t* numbers) {
  const auto digitsAt = [](const char* at) { return hn::Sub(loadBytes(at), repeatByte('0')); };
  const auto areDigits = [&](const char* at) { return hn::Lt(digitsAt(at), repeatByte(10)); };
  const ByteVector largest = repeatByte(std::min(size, 100) - 1);
  int count = 0;
  for (int offset = 0; offset < length(text); offset += 64) {
    const char* const block = text.data() + offset;
    // What each character would end, were it a separator.
    std::array<std::uint8_t, 64> values;
    const std::uint64_t faults = maskWhere(block, [&](const char* at) {
      const ByteVector tens = hn::IfThenElseZero(areDigits(at - 2), digitsAt(at - 2));
      const ByteVector twice = hn::Add(tens, tens);
      const ByteVector fourfold = hn::Add(twice, twice);
      const ByteVector value =
          hn::Add(hn::Add(fourfold, fourfold), hn::Add(twice, digitsAt(at - 1)));
      hn::StoreU(value, kByteLanes, &values[at - block]);
      const auto endsBadly = hn::Or(hn::Not(areDigits(at - 1)), hn::Gt(value, largest));
      return hn::Or(hn::AndNot(areDigits(at), endsBadly),
                    hn::And(areDigits(at), hn::And(areDigits(at - 1), areDigits(at - 2))));
    });
    const std::uint64_t inText = lowBits(length(text) - offset);
    const std::uint64_t separators = ~maskWhere(block, areDigits) & inText;
    const std::uint64_t afterX =
        (runningParity(separators) ^ -std::uint64_t{count & 1U}) & separators;
    if ((faults & inText) != 0 || maskOfByte(block, ',') != afterX ||
        maskOfByte(block, '\n') != (separators & ~afterX)) {
      return 0;
    }
    for (std::uint64_t bits = separators; bits != 0; bits &= bits - 1) {
      numbers[count++] = values[std::countr_zero(bits)];
    }
  }
  return count;
}

[[gnu::noinline, clang::minsize]] std::uint16_t readCoordinate(Scanner& scanner, int size) {
  const char* const start = scanner.position();
  const std::int64_t value = scanner.natural();
  if (value >= size) {
    fail(start,
         size == kSize.max ? "{} is outside the largest memory space, which runs from 0 to {}"
                           : "{} is outside the memory space, which runs from 0 to {}; for a "
                             "larger one, set its size",
         value, size - 1);
  }
  return static_cast<std::uint16_t>(value);
}

}  // namespace

Bytes parse(std::string_view text, int size) {
  auto numbers = scratch<std::uint16_t>(text.size() / 2 + 1);
  int count = readShortNumbers(text, size, numbers.get());
  if (count == 0) {
    for (Scanner scanner(text); !scanner.atEnd();) {
      numbers[count++] = readCoordinate(scanner, size);
      scanner.expect(',');
      numbers[count++] = readCoordinate(scanner, size);
      scanner.expect('\n');
    }
  }
  return {std::move(numbers), count / 2};
}

}  // namespace puzzlescope::y2024::day18
