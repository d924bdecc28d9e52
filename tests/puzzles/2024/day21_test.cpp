#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "support/solving.hpp"

namespace puzzlescope::y2024::day21 {
namespace {

constexpr Subject kDay{2024, 21};

/// Breadth-first search over every arm's position. The last arm is at the door.
int fewestPresses(const std::string& code, int robots, bool mayCrossGap = false) {
  using State = std::pair<std::vector<int>, int>;
  State start{std::vector(robots, 2), 0};
  start.first.push_back(11);
  std::map<State, int> presses{{start, 0}};
  for (std::deque open{start};; open.pop_front()) {
    if (open.front().second == length(code)) return presses[open.front()];
    for (char key : std::string_view("<>^vA")) {
      auto [arms, typed] = open.front();
      int pad = 0;
      const auto keys = [&] { return std::string_view(pad == robots ? "789456123 0A" : " ^A<v>"); };
      for (; key == 'A' && pad <= robots; ++pad) {
        key = keys()[arms[pad]];
      }
      if (pad > robots) {
        if (key != code[typed++]) continue;
      } else {
        const int x = arms[pad] % 3 + (key == '>') - (key == '<');
        const int y = arms[pad] / 3 + (key == 'v') - (key == '^');
        arms[pad] = y * 3 + x;
        if (key == ' ' || x < 0 || x > 2 || y < 0 || arms[pad] >= length(keys())) continue;
        if (keys()[arms[pad]] == ' ' && !mayCrossGap) continue;
      }
      if (presses.emplace(State{arms, typed}, presses[open.front()] + 1).second) {
        open.emplace_back(arms, typed);
      }
    }
  }
}

/// Tries every order of the moves, zigzags too.
std::int64_t typeAnyWay(const std::string& keys, std::string_view pad, int depth) {
  static std::map<std::pair<std::string, int>, std::int64_t> known;
  if (depth == 0) return length(keys);
  if (pad.size() == 6 && known.contains({keys, depth})) return known[{keys, depth}];
  std::int64_t sum = 0;
  int from = static_cast<int>(pad.find('A'));
  for (const char key : keys) {
    const int to = static_cast<int>(pad.find(key));
    std::string moves = std::string(std::abs(to % 3 - from % 3), to % 3 < from % 3 ? '<' : '>') +
                        std::string(std::abs(to / 3 - from / 3), to < from ? '^' : 'v');
    std::set<std::int64_t> costs;
    for (bool more = true; more; more = std::ranges::next_permutation(moves).found) {
      int at = from;
      const bool crossesGap = std::ranges::any_of(moves, [&](char move) {
        at += move == '<' ? -1 : move == '>' ? 1 : move == '^' ? -3 : 3;
        return pad[at] == ' ';
      });
      if (!crossesGap) costs.insert(typeAnyWay(moves + 'A', " ^A<v>", depth - 1));
    }
    sum += *costs.begin();
    from = to;
  }
  if (pad.size() == 6) known[{keys, depth}] = sum;
  return sum;
}

TEST(Y2024Day21, MatchesBothOraclesOnRandomCodes) {
  for (int seed = 0; seed < 160; ++seed) {
    Random random(seed);
    std::string code = randomGrid(random, {random.between(1, 5), 1}, "0123456789");
    code.back() = 'A';
    const int few = seed % 3;
    const int many = random.between(0, 40);
    const Int128 number = std::stoi(code);
    const std::string settings = format("robots1={} robots2={}", few, many);
    ASSERT_EQ(kDay.solve(code, settings),
              answers(number * fewestPresses(code, few),
                      number * typeAnyWay(code, "789456123 0A", many + 1)))
        << code << " " << settings;
    if (seed < 12) ASSERT_TRUE(kDay.tellsStory(code + "\n71A", settings)) << code << settings;
  }
}

TEST(Y2024Day21, WantsDigitsAndAnA) {
  EXPECT_TRUE(kDay.error("123A\n456\n").starts_with("2:4:"));
  EXPECT_EQ(kDay.error("1234567890123A\n"), "1:1: a code has at most 12 digits");
}

TEST(Y2024Day21, RecognisesItsSlips) {
  const auto complexity = [](int robots, bool mayCrossGap) {
    return format("{}", 401 * fewestPresses("401A", robots, mayCrossGap));
  };
  EXPECT_TRUE(kDay.blames("401A", 1, complexity(2, true), "gap. It must go round"));
  EXPECT_TRUE(kDay.blames("401A", 1, complexity(1, false), "one robot short"));
  EXPECT_TRUE(kDay.blames("401A", 1, complexity(3, false), "one robot too many"));
  // With one order only, 2A is <^A>vA or ^<Av>A on the first pad.
  EXPECT_TRUE(kDay.blames("2A", 1,
                          format("{}", 2 * length(std::string("v<A<AA>>^AvA<^A>AvA^A"
                                                              "v<A>^Av<<A>>^AvA<^A>A"))),
                          "Sideways"));
  EXPECT_TRUE(kDay.blames("2A", 1,
                          format("{}", 2 * length(std::string("v<<A>>^Av<A<A>>^AvAA^<A>A"
                                                              "v<A<A>>^AvA^A<A>A"))),
                          "Up and down"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day21
