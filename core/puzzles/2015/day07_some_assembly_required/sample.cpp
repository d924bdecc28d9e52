#include "puzzle/sample.hpp"

#include <array>
#include <vector>

#include "math/lists.hpp"

namespace puzzlescope::y2015::day07 {
namespace {

/// 0 is a, 25 is z and 26 is aa.
std::string wireName(int wire) {
  std::string name;
  for (++wire; wire > 0; wire = (wire - 1) / 26) {
    name.insert(0, 1, static_cast<char>('a' + (wire - 1) % 26));
  }
  return name;
}

}  // namespace

// A shift register with feedback. Each XOR is built of four gates, as (p OR q) AND NOT (p AND q).
void writeSample(Sample& sample) {
  struct Line {
    const char* pattern;
    /// How many wires back each input is.
    int first;
    int second;
  };
  static constexpr std::array<Line, 21> kRound{{
      {"{} RSHIFT 2", 1, 0},  {"{} RSHIFT 3", 2, 0},  {"{} RSHIFT 7", 3, 0}, {"{} OR {}", 2, 1},
      {"{} AND {}", 3, 2},    {"NOT {}", 1, 0},       {"{} AND {}", 3, 1},   {"{} OR {}", 7, 1},
      {"{} AND {}", 8, 2},    {"NOT {}", 1, 0},       {"{} AND {}", 3, 1},   {"{} OR {}", 12, 1},
      {"{} AND {}", 13, 2},   {"NOT {}", 1, 0},       {"{} AND {}", 3, 1},   {"1 AND {}", 1, 0},
      {"{} LSHIFT 15", 1, 0}, {"{} RSHIFT 1", 18, 0}, {"{} OR {}", 1, 2},    {"NOT {}", 1, 0},
      {"NOT {}", 1, 0},
  }};
  const int wires = 2 + 16 * sample.scale * length(kRound);
  for (const int wire : sample.random.permutation(wires)) {
    if (wire == 0) {
      sample.write("{}", wireName(wires - 1));
    } else if (wire == 1) {
      sample.write("{}", sample.random.between(1000, 65535));
    } else {
      const Line& line = kRound[(wire - 2) % kRound.size()];
      sample.write(line.pattern, wireName(wire - line.first), wireName(wire - line.second));
    }
    sample.write(" -> {}\n", wireName(wire));
  }
}

}  // namespace puzzlescope::y2015::day07
