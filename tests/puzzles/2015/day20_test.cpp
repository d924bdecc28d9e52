#include <algorithm>

#include "puzzle/catalogue.hpp"
#include "reading/narration.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2015::day20 {
namespace {

constexpr Subject kDay{2015, 20};
constexpr int kStreet = 100'000;

/// The most presents at any house up to each, from sending every elf down the street.
struct Records {
  Records(int presents, int visits) : most(kStreet + 1) {
    for (int elf = 1; elf <= kStreet; ++elf) {
      for (int visit = 1; visit <= visits && visit * elf <= kStreet; ++visit)
        most[visit * elf] += elf * presents;
    }
    for (int house = 1; house <= kStreet; ++house)
      most[house] = std::max(most[house], most[house - 1]);
  }

  std::int64_t houseFor(int target) const {
    return std::lower_bound(most.begin() + 1, most.end(), target) - most.begin();
  }

  std::vector<int> most;
};

TEST(Y2015Day20, MatchesTheOracleAtEveryRecord) {
  const Records endless(10, kStreet);
  for (const int visits : {50, 2, 3, 7, 24, 200}) {
    const Records tiring(11, visits);
    const std::string settings = format("houses={}", visits);
    const int highest = std::min(endless.most.back(), tiring.most.back());
    for (const Records* records : {&endless, &tiring}) {
      // With few visits, most houses set a record.
      int left = 300;
      for (int house = 1; records->most[house] < highest && left > 0; ++house) {
        if (records->most[house] == records->most[house - 1]) continue;
        --left;
        for (const int target : {records->most[house], records->most[house] + 1}) {
          ASSERT_EQ(kDay.solve(format("{}", target), settings),
                    answers(endless.houseFor(target), tiring.houseFor(target)))
              << target << " " << settings;
        }
      }
    }
  }
}

TEST(Y2015Day20, TellsOfTinyAndHugeTargets) {
  EXPECT_EQ(kDay.solve("0"), answers(1, 1));
  EXPECT_EQ(kDay.solve("1000000000000", "houses=1")[1], "90909090910");
  for (const char* target : {"0", "25", "999", "123456", "9876543210"}) {
    EXPECT_TRUE(kDay.tellsStory(target, "houses=3")) << target;
  }
}

TEST(Y2015Day20, TellsOfNoVisitPastAnElfsLast) {
  const Narration narration(findPuzzle(2015, 20), "2100", "houses=3");
  const auto caption = [&](int visit) {
    return narration.scene(narration.stepOf({3, visit - 1})).caption;
  };
  EXPECT_TRUE(caption(3).starts_with("Where 3 divides"));
  EXPECT_TRUE(caption(4).starts_with("No elf makes visit 4"));
}

TEST(Y2015Day20, WantsOneNumberInRange) {
  EXPECT_TRUE(kDay.error("1000000000001").starts_with("1:1:"));
  EXPECT_TRUE(kDay.error("12\n13\n").starts_with("2:1: expected the end"));
}

TEST(Y2015Day20, RecognisesItsSlips) {
  const auto wrong = [](int presents, int visits, int target) {
    return format("{}", Records(presents, visits).houseFor(target));
  };
  EXPECT_TRUE(kDay.blames("280", 1, wrong(10, kStreet, 281), "Meeting it"));
  EXPECT_TRUE(kDay.blames("280", 1, wrong(1, kStreet, 280), "only its own"));
  EXPECT_TRUE(kDay.blames("900", 2, wrong(10, 3, 900), "still leave 10", "houses=3"));
  EXPECT_TRUE(kDay.blames("900", 2, wrong(11, kStreet, 900), "never stop", "houses=3"));
  EXPECT_TRUE(kDay.blames("900", 2, wrong(11, 2, 900), "off by one", "houses=3"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day20
