#include "story/story.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day22 {
namespace {

enum { kJumpChapter, kMapChapter, kSaleChapter };

/// A chapter skips evenly through the buyers when there are more than this.
constexpr int kMostSteps = 48;
constexpr int kChanges = 19;
constexpr Extent kMap{kChanges * kChanges, kChanges* kChanges};

/// The map has a block for the first two changes and, within it, a cell for the last two.
std::array<int, 4> changesAt(Point cell) {
  return {cell.x / kChanges - 9, 9 - cell.y / kChanges, cell.x % kChanges - 9,
          9 - cell.y % kChanges};
}

/// -1 where the changes would take a price out of 0 to 9.
int signalAt(Point cell) {
  const auto [a, b, c, d] = changesAt(cell);
  const int high = std::max(std::max(std::max(a, 0), a + b), std::max(a + b + c, a + b + c + d));
  const int low = std::min(std::min(std::min(a, 0), a + b), std::min(a + b + c, a + b + c + d));
  return high - low > 9 ? -1 : signalOf(a, b, c, d);
}

void writeChanges(const std::array<int, 4>& changes, std::string& out) {
  append(out, "{},{},{},{}", changes[0], changes[1], changes[2], changes[3]);
}

class MarketStory final : public Story {
 public:
  explicit MarketStory(const Job& job)
      : secrets_(parse(job.text)),
        rounds_(job.settings.small(kRounds)),
        jump_(rounds_),
        outcome_(job.outcome(2)),
        steps_(std::min(length(secrets_), kMostSteps)),
        firstBuyer_(secrets_[0]) {
    method(
        "A round only shifts and XORs, so what {} rounds do to each of the 24 bits is worked out "
        "once, and a final secret is the XOR for its bits. For part 2, each of the {} buyers adds "
        "its price to the total of every signal, a run of four changes, at that signal's first "
        "showing. The largest total wins.",
        rounds_, length(secrets_));
    addChapter("Jump to the last secret", 1, steps_);
    const int tallies = outcome_.isAnswer() && isQuickToTally(secrets_, rounds_) ? steps_ : 1;
    addChapter("Total every signal", 2, tallies);
    if (outcome_.isAnswer()) {
      bananas_ = tally(secrets_, rounds_);
      for (int i = 0; i < kMap.area(); ++i) {
        if (signalAt(kMap.pointAt(i)) >= 0) ranked_.push_back(i);
      }
      const std::vector<int> cells = ranked_;
      ranked_ = orderBy(length(cells), [&](int i) { return -std::int64_t{earnedAt(cells[i])}; });
      for (int& cell : ranked_) cell = cells[cell];
      best_ = signalAt(kMap.pointAt(ranked_[0]));
      addChapter("Sell", 2, tallies);
      addKeyMoment(kMapChapter, tallies - 1)("The best signal");
      poster = endOf(kMapChapter);
    }
    addTable("Buyers", "Line|First secret|Last secret!|Sells in round|Bananas!", length(secrets_));
    addTable("Signals, best first", "Changes|Bananas!", length(ranked_), RowOrder::kAny);
    addTable("The first buyer", "Round|Secret!|Price|Change", rounds_);
  }

  void draw(Moment at, Scene& scene) override {
    const int buyers = (at.step + 1) * length(secrets_) / chapters[at.chapter].steps;
    scene.count("Buyers", buyers);
    if (at.chapter == kJumpChapter) {
      drawJump(buyers, scene);
    } else if (!outcome_.isAnswer()) {
      drawJump(buyers, scene);
      scene.caption.assign(outcome_.text);
    } else if (at.chapter == kMapChapter) {
      drawMap(buyers, scene);
    } else {
      drawSales(buyers, scene);
    }
  }

  void inspectCell(Moment /*at*/, Point cell, Inspection& inspection) override {
    const auto found = std::ranges::find(ranked_, kMap.indexOf(cell));
    if (found == ranked_.end()) return;
    inspection.table = kSignalTable;
    inspection.row = static_cast<int>(found - ranked_.begin());
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kBuyerTable) {
      const Buyer sale = saleTo(index);
      row.add(index + 1, secrets_[index], jump_(secrets_[index]));
      row.write(sale.signal() == best_ ? "{}\t{}\t" : "\t0\t", sale.round, sale.price);
      row.link(kJumpChapter, ((index + 1) * steps_ - 1) / length(secrets_));
    } else if (table == kSignalTable) {
      writeChanges(changesAt(kMap.pointAt(ranked_[index])), row.cells);
      row.write("\t{}\t", earnedAt(ranked_[index]));
      row.link(kMapChapter, poster.step, centre(kMap.pointAt(ranked_[index])));
    } else {
      if (firstBuyer_.round > index + 1) firstBuyer_ = Buyer(secrets_[0]);
      while (firstBuyer_.round <= index) firstBuyer_.advance();
      row.add(index + 1, firstBuyer_.secret, firstBuyer_.price, firstBuyer_.changes[3]);
      row.link(kJumpChapter, 0);
    }
  }

 private:
  std::vector<std::uint32_t> tallyOf(int buyers) const {
    return buyers == length(secrets_) ? bananas_ : tally(Secrets(secrets_).first(buyers), rounds_);
  }

  std::uint32_t earnedAt(int cell) const { return bananas_[signalAt(kMap.pointAt(cell))]; }

  /// The buyer at the best signal's first showing, or after its last round.
  Buyer saleTo(int index) const {
    Buyer buyer(secrets_[index]);
    while (buyer.round < rounds_ && buyer.signal() != best_) buyer.advance();
    return buyer;
  }

  static void drawBits(std::uint32_t bits, float y, Paint paint, float opacity, World& world) {
    for (int bit = 0; bit < kSecretBits; ++bit) {
      world.box({31 - bit, y}, {0.86F, 0.86F}, (bits >> bit & 1) != 0 ? paint : Paint::kFloor, 0.2F)
          .faded(opacity);
    }
  }

  void drawJump(int buyers, Scene& scene) const {
    World& world = scene.world;
    const std::int64_t secret = secrets_[buyers - 1];
    world.resize({40, 30});
    drawBits(secret, 1, Paint::kFirst, 1, world);
    world.label({32.5F, 1.45F}, 0.9F, Paint::kFirst, Align::kStart)("{}", secret);
    for (int bit = 0; bit < kSecretBits; ++bit) {
      const bool isSet = (secret >> bit & 1) != 0;
      const auto y = static_cast<float>(26 - bit);
      drawBits(jump_.ofBit[bit], y, isSet ? Paint::kSecond : Paint::kMuted, isSet ? 1 : 0.3F,
               world);
      world.label({7.4F, y + 0.45F}, 0.8F, isSet ? Paint::kFirst : Paint::kMuted, Align::kEnd)(
          "{}bit {2}", isSet ? "XOR " : "", bit);
    }
    drawBits(jump_(secret), 28, Paint::kBest, 1, world);
    world.label({32.5F, 28.45F}, 0.9F, Paint::kBest, Align::kStart)("{!}", jump_(secret));
    scene.caption("Buyer {} starts at {}. Its bits choose rows, whose XOR is its last secret, {!}.",
                  buyers, secret, jump_(secret));
    scene.countSecret("Sum of last secrets", jump_.sum(Secrets(secrets_).first(buyers)));
    scene.legend({{"First secret", Paint::kFirst},
                  {"What one bit becomes", Paint::kSecond},
                  {"Last secret", Paint::kBest}});
  }

  void drawMap(int buyers, Scene& scene) const {
    const std::vector<std::uint32_t> bananas = tallyOf(buyers);
    scene.world.fillCells(kMap, Paint::kClear);
    const std::uint32_t most = bananas[findBest(bananas)];
    Point leader;
    for (int rank = length(ranked_) - 1; rank >= 0; --rank) {
      const Point cell = kMap.pointAt(ranked_[rank]);
      const std::uint32_t earned = bananas[signalAt(cell)];
      scene.world.paints[cell] = heat(earned, most + 1);
      if (earned == most) leader = cell;
    }
    scene.world.ring(centre(leader), 4, Paint::kFocus).moving(1);
    writeChanges(changesAt(leader), scene.world.tag(centre(leader) - Place{0, 4}, Paint::kFocus));
    scene.caption(
        "A signal's first two changes pick a block, and the rest a cell. After {} buyer{|s} the "
        "best earns {!}.",
        buyers, most);
    scene.countSecret("Most bananas", most);
    scene.legend({{"Bananas, few to many", Paint::kHeat}, {"Best signal", Paint::kFocus}});
  }

  /// A card for each of the last few buyers, with its prices about the sale.
  void drawSales(int buyers, Scene& scene) const {
    constexpr int kCards = 20;
    constexpr int kPrices = 13;
    World& world = scene.world;
    const int cards = std::min(length(secrets_), kCards);
    world.resize({std::min(cards, 4) * 16 + 1, ceilDiv(cards, 4) * 9 + 1});
    int sales = 0;
    for (int index = std::max(buyers - kCards, 0), card = 0; index < buyers; ++index, ++card) {
      const Place at{card % 4 * 16 + 1, card / 4 * 9 + 1};
      const Buyer sale = saleTo(index);
      const bool sells = sale.signal() == best_;
      sales += sells ? 1 : 0;
      world.box(at, {15, 8}, Paint::kFloor, 0.6F).about(kBuyerTable, index);
      world.label(at + Place{1, 1}, 0.9F, sells ? Paint::kInk : Paint::kMuted, Align::kStart)(
          sells ? "#{} pays {!} at {}" : "#{} never shows it", index + 1, sale.price, sale.round);
      const int first = std::max(std::min(sale.round + 4, rounds_) + 1 - kPrices, 0);
      for (Buyer buyer(secrets_[index]); buyer.round < std::min(first + kPrices, rounds_ + 1);
           buyer.advance()) {
        if (buyer.round < first) continue;
        const int before = sells ? sale.round - buyer.round : -1;
        const Paint paint = before == 0 ? Paint::kBest : Paint::kFirst;
        const bool inSignal = before >= 0 && before <= 4;
        const float height = static_cast<float>(buyer.price) * 0.55F + 0.2F;
        world
            .box(at + Place{buyer.round - first + 1, 7.3F - height}, {0.8F, height},
                 inSignal ? paint : Paint::kMuted, 0.1F)
            .faded(inSignal ? 1 : 0.35F);
      }
    }
    scene.caption("The monkey waits for ");
    writeChanges(changesAt(kMap.pointAt(ranked_[0])), scene.caption);
    scene.caption(", which {} of these buyers show{s|}.", sales);
    scene.countSecret("Bananas", tallyOf(buyers)[best_]);
    scene.legend({{"Price", Paint::kMuted}, {"The signal", Paint::kFirst}, {"Sale", Paint::kBest}});
  }

  std::vector<std::int64_t> secrets_;
  int rounds_;
  Jump jump_;
  const Outcome& outcome_;
  int steps_;
  /// Kept between rows, which mostly come in order.
  Buyer firstBuyer_;
  std::vector<std::uint32_t> bananas_;
  /// The map's cells that can happen, best first.
  std::vector<int> ranked_;
  /// No signal, until part 2 has an answer.
  int best_ = kSignals;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<MarketStory>(job); }

}  // namespace puzzlescope::y2024::day22
