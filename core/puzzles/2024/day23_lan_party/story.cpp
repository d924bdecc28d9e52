#include "story/story.hpp"

#include <algorithm>

#include "puzzle/job.hpp"
#include "rings.hpp"
#include "solver.hpp"
#include "text/strings.hpp"

namespace puzzlescope::y2024::day23 {
namespace {

constexpr int kMostTrios = 1'000'000;

class PartyStory final : public Story {
 public:
  explicit PartyStory(const Job& job) : job_(job), network_(job.text), rings_(network_) {
    gatherTrios();
    findParties();
    method(
        "The {} computers have {} link{|s}, and are drawn in rings of those that share most of "
        "their neighbours. A trio is two linked neighbours of one computer, and counts for its "
        "first t name only. A party lies among each member's neighbours, so a small exact search "
        "round each computer finds the largest.",
        network_.size(), network_.linkCount());
    addChapter("Trios with a t", 1, length(suspects_));
    addChapter("The largest party", 2, length(leaders_) + 1);
    for (int step = 0; step < length(leaders_); ++step) {
      if (leaders_[step] == rings_.order[step]) addKeyMoment(1, step)("A larger party");
    }
    addTable("Trios with a t", "Trio|Counted for", length(trios_) / 3, RowOrder::kAny);
    addTable("Computers", "Computer|Links|Size of its largest party|Party!", network_.size(),
             RowOrder::kAny);
    poster = endOf(1);
  }

  void draw(Moment at, Scene& scene) override {
    if (at.chapter == 0) {
      drawTrios(at, scene);
    } else {
      drawParty(at, scene);
    }
    const Outcome& outcome = job_.outcome(at.chapter + 1);
    if (isEnd(at)) {
      scene.caption(!outcome.isAnswer() ? "{}"
                    : at.chapter == 0   ? "That makes {!} in all."
                                        : "No party is larger, so the password is {!}.",
                    outcome.text);
    }
    scene.legend({{"Computer, by ring", Paint::kCool}, {"Link between rings", Paint::kMuted}});
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kTrioTable) {
      const int* const trio = &trios_[trioOrder_[index] * std::size_t{3}];
      row.add(network_.password({trio, trio + 3}), network_.names[trio[0]]);
      const int step = firstPassing(length(suspects_), [&](int i) {
        return rings_.ranks[suspects_[i]] >= rings_.ranks[trio[0]];
      });
      row.link(0, step, rings_.placeOf(trio[0]));
      return;
    }
    const std::vector<int> party = partyOf(index);
    row.add(network_.names[index], network_.degree(index));
    if (!party.empty()) row.write("{}", length(party));
    row.endCell();
    row.add(network_.password(party));
    row.link(1, std::min(rings_.ranks[index], length(leaders_)), rings_.placeOf(index));
  }

 private:
  void gatherTrios() {
    for (const int computer : rings_.order) {
      if (network_.isSuspect(computer)) suspects_.push_back(computer);
    }
    Budget budget(250'000'000);
    network_.forEachTrio(budget, [&](int a, int b, int c) {
      const bool suspect = network_.isSuspect(a) || network_.isSuspect(b) || network_.isSuspect(c);
      if (!suspect || length(trios_) == kMostTrios * 3) return;
      for (const int computer : {a, b, c}) trios_.push_back(computer);
    });
    const auto key = [&](int i) {
      return network_.isSuspect(i) ? rings_.ranks[i] : network_.size();
    };
    for (int i = 0; i < length(trios_); ++i) {
      int& first = trios_[i - i % 3];
      if (key(trios_[i]) < key(first)) std::swap(trios_[i], first);
    }
    trioOrder_ = orderBy(length(trios_) / 3,
                         [&](int i) { return rings_.ranks[trios_[i * std::size_t{3}]]; });
  }

  void findParties() {
    int largest = 0;
    int leader = 0;
    for (int rank = 0; rank < network_.size() && spent_ < 10'000'000; ++rank) {
      const int size = length(partyOf(rings_.order[rank]));
      if (size == 0) break;
      if (size > largest) leader = rings_.order[rank];
      largest = std::max(largest, size);
      leaders_.push_back(leader);
    }
    // The walk above may stop early, so the last step takes the solver's party.
    const Outcome& outcome = job_.outcome(2);
    winner_ = partyOf(leader);
    if (!outcome.isAnswer()) return;
    winner_.clear();
    for (const std::string_view name : split(outcome.text, ','))
      winner_.push_back(network_.names.find(name));
  }

  /// Empty when that is too much work.
  std::vector<int> partyOf(int host) {
    const std::span<const int> guests = network_.neighbours(host);
    PartySearch search;
    search.budget = Budget(3'000'000);
    search.consider(network_, host, guests);
    spent_ += std::int64_t{length(guests)} * length(guests) * (length(guests) / 16 + 1);
    for (const int guest : guests) spent_ += length(network_.laterNeighbours(guest));
    if (search.budget.isSpent()) search.best.clear();
    return std::move(search.best);
  }

  /// The host among its neighbours, magnified.
  void drawNeighbours(int host, FunctionRef<bool(int computer)> isLit, Paint lit, bool isSecret,
                      Scene& scene) const {
    World& world = scene.addWorld("Close up", Slot::kSide);
    world.resize({10, 10});
    const int count = std::min(network_.degree(host), Rings::kMostInRing) + 1;
    const auto who = [&](int i) { return i == 0 ? host : network_.neighbours(host)[i - 1]; };
    const auto where = [&](int i) {
      return onCircle({5, 5}, 4.1F, static_cast<float>(i) / static_cast<float>(count));
    };
    for (int i = 0; i < count; ++i) {
      for (int j = i + 1; j < count; ++j) {
        if (!network_.areLinked(who(i), who(j))) continue;
        world.line(where(i), where(j), isLit(who(i)) && isLit(who(j)) ? lit : Paint::kMuted, 0.04F);
      }
      world
          .disc(where(i), count > 16 ? 0.48F : 0.7F,
                i == 0          ? Paint::kFocus
                : isLit(who(i)) ? lit
                                : Paint::kMuted)
          .text(isSecret ? "{!}" : "{}", network_.names[who(i)]);
    }
  }

  void drawTrios(Moment at, Scene& scene) {
    World& world = scene.world;
    const int host = suspects_.empty() ? 0 : suspects_[at.step];
    const auto trio = [&](int row) { return &trios_[trioOrder_[row] * std::size_t{3}]; };
    const auto triosBefore = [&](int rank) {
      return firstPassing(length(trioOrder_),
                          [&](int row) { return rings_.ranks[*trio(row)] >= rank; });
    };
    const int first = triosBefore(rings_.ranks[host]);
    const int end = triosBefore(rings_.ranks[host] + 1);
    rings_.drawSheet(host, 0, world);
    NumberIndex lit;
    for (int row = std::max(end - 3000, 0); row < end; ++row) {
      if (row == first) lit.clear();
      for (int side = 0; side < 3; ++side) {
        const int a = trio(row)[side];
        const int b = trio(row)[(side + 1) % 3];
        const int known = lit.size();
        if (lit.add(static_cast<std::uint64_t>(std::min(a, b)) << 32 | std::max(a, b)) < known)
          continue;
        rings_.drawLink(a, b, row < first ? Paint::kBest : Paint::kSecond, 0.008F, 0.8F, world);
      }
    }
    rings_.drawComputers(
        [&](int i) { return network_.isSuspect(i) ? Paint::kFocus : Paint::kClear; }, world);
    scene.countSecret("Trios with a t", end);
    scene.legend({{"Starts with t", Paint::kFocus},
                  {"New trio", Paint::kSecond},
                  {"Counted", Paint::kBest}});
    if (suspects_.empty()) return scene.caption("No name starts with t. ");
    world.tag(rings_.placeOf(host) - Place{0, 0.05F}, Paint::kSecond)("{}", network_.names[host]);
    drawNeighbours(
        host,
        [&](int i) { return !network_.isSuspect(i) || rings_.ranks[i] >= rings_.ranks[host]; },
        Paint::kSecond, false, scene);
    scene.caption(
        "Each link between two of {}'s {} neighbours closes a trio: {!} not yet counted. ",
        network_.names[host], network_.degree(host), end - first);
  }

  void drawParty(Moment at, Scene& scene) {
    World& world = scene.world;
    const bool last = isEnd(at);
    const std::vector<int> best = last ? winner_ : partyOf(leaders_[at.step]);
    const int host = !last ? rings_.order[at.step] : best.empty() ? 0 : best[0];
    const std::vector<int> party = last ? best : partyOf(host);
    const auto has = [](const std::vector<int>& list, int computer) {
      return std::ranges::count(list, computer) > 0;
    };
    const auto light = [&](const std::vector<int>& members, Paint paint) {
      for (int i = 0; i < std::min(length(members), Rings::kMostInRing * 2); ++i) {
        for (int j = 0; j < i; ++j)
          rings_.drawLink(members[i], members[j], paint, 0.012F, 1, world);
      }
    };
    rings_.drawSheet(host, last ? network_.size() : rings_.ringOf[host], world);
    if (!last) light(party, Paint::kSecond);
    light(best, Paint::kBest);
    rings_.drawComputers([&](int i) { return has(best, i) ? Paint::kBest : Paint::kClear; }, world);
    // Any step's party may be the largest, whose names are the answer.
    drawNeighbours(
        host, [&](int i) { return has(party, i); }, last ? Paint::kBest : Paint::kSecond, true,
        scene);
    if (last) {
      Place top = rings_.placeOf(host);
      for (const int member : best)
        top = rings_.isShown(member) && rings_.placeOf(member).y < top.y ? rings_.placeOf(member)
                                                                         : top;
      world.tag(top - Place{0, 0.05F}, Paint::kBest)("Party of {}", length(best));
    } else {
      world.ring(rings_.placeOf(host), 0.08F, Paint::kFocus).moving(1);
      scene.caption("{!} has {} neighbour{|s}, and the largest party it is in has {} members.",
                    network_.names[host], network_.degree(host), length(party));
    }
    scene.count("Computers tried", last ? network_.size() : at.step + 1);
    scene.count("Largest party", length(best));
    scene.legend({{"This computer's party", Paint::kSecond}, {"Largest so far", Paint::kBest}});
  }

  const Job& job_;
  Network network_;
  Rings rings_;
  std::vector<int> suspects_;
  /// Three computers each, led by the one that it is counted for.
  std::vector<int> trios_;
  std::vector<int> trioOrder_;
  /// By rank: a member of the largest party so far.
  std::vector<int> leaders_;
  std::vector<int> winner_;
  std::int64_t spent_ = 0;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<PartyStory>(job); }

}  // namespace puzzlescope::y2024::day23
