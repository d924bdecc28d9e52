#include <algorithm>

#include "math/min_queue.hpp"
#include "story/replay.hpp"
#include "support/solving.hpp"

namespace puzzlescope {
namespace {

TEST(Integers, ChineseRemainderMatchesCounting) {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const int m = random.between(1, 12);
    const int n = random.between(1, 12);
    const int a = random.below(m);
    const int b = random.below(n);
    std::optional<std::int64_t> least;
    for (int t = m * n - 1; t >= 0; --t) {
      if (t % m == a && t % n == b) least = t;
    }
    ASSERT_EQ(chineseRemainder(a, m, b, n), least);
  }
}

TEST(Lists, OrderByIsStable) {
  const std::array keys{3, 1, 3, 0, 1};
  EXPECT_EQ(orderBy(5, [&](int i) { return keys[i]; }), (std::vector{3, 1, 4, 0, 2}));
}

TEST(MinQueue, PopsTheLeast) {
  Random random(2);
  MinQueue queue;
  std::vector<int> held;
  for (int turn = 0; turn < 2000; ++turn) {
    if (held.empty() || random.percent(55)) {
      held.push_back(random.below(50));
      queue.push(held.back(), 0);
    } else {
      const auto least = std::ranges::min_element(held);
      ASSERT_EQ(queue.pop().cost, *least);
      held.erase(least);
    }
  }
}

TEST(Replay, SeeksInAnyOrder) {
  Random random(3);
  Replay<int> sum(0, 5000, sizeof(int));
  for (int trial = 0; trial < 200; ++trial) {
    const int step = random.between(0, 5000);
    ASSERT_EQ(sum.at(step, [](int& total, int n) { total += n; }), step * (step - 1) / 2);
  }
}

}  // namespace
}  // namespace puzzlescope
