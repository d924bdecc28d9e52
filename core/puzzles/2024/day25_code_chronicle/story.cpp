#include "story/story.hpp"

#include <algorithm>
#include <cmath>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day25 {
namespace {

// The lock stands on the left, and the rack of keys lies to its right.
constexpr float kHeight = 60;
constexpr Place kLockCorner{2, 9};
constexpr Place kLockSize{30, 42};
constexpr Place kRackCorner{38, 6};
constexpr Place kRackSize{66, 52};
constexpr int kMostColumnsOnRack = 1500;

class LockStory final : public Story {
 public:
  explicit LockStory(const Job& job)
      : all_(parse(job.text)),
        room_(all_.locks.tallest),
        columns_(all_.locks.columns),
        fits_(countFits(all_.locks, all_.keys, room_)),
        keyFits_(countFits(all_.keys, all_.locks, room_)),
        totals_(fits_.size() + 1) {
    int best = 0;
    for (int lock = 0; lock < all_.locks.count; ++lock) {
      totals_[lock + 1] = totals_[lock] + fits_[lock];
      if (fits_[lock] <= best) continue;
      best = fits_[lock];
      addKeyMoment(0, lock)("The most keys so far: {!}", best);
    }
    // A lock that about an eighth of the keys fit shows both outcomes well.
    const auto miss = [&](int lock) { return std::abs(fits_[lock] - all_.keys.count / 8 - 1); };
    for (int lock = 0; lock < all_.locks.count; ++lock) {
      if (miss(lock) < miss(poster.step)) poster.step = lock;
    }
    method(
        "Each of the {} lock{|s} and {} key{|s} becomes a list of {} height{|s}, leaving out its "
        "full row. A pair fits when pin and tooth add up to at most {} in every column.",
        all_.locks.count, all_.keys.count, columns_, room_);
    addChapter("Every key in every lock", 1, std::max(all_.locks.count, 1));
    addTable("Locks", "Lock|Pins|Keys that fit|Pairs so far!", all_.locks.count);
    addTable("Keys", "Key|Teeth|Locks that it fits", all_.keys.count);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    world.resize({kRackCorner.x + kRackSize.x + 2, kHeight});
    const int done = std::min(at.step + 1, all_.locks.count);
    scene.count("Locks tried", done);
    scene.countSecret("Pairs that fit", totals_[done]);
    scene.legend({{"Lock", Paint::kFirst},
                  {"Key that fits", Paint::kBest},
                  {"Key that does not", Paint::kMuted},
                  {"Overlap", Paint::kBad}});
    if (done == 0) {
      scene.caption("There is no lock to try the keys in. ");
      drawRack({}, world);
    } else {
      drawLock(at.step, world);
      drawRack(all_.locks[at.step], world);
      scene.caption("Lock {} leaves room for {!} of {} key{|s}. ", done, fits_[at.step],
                    all_.keys.count);
    }
    if (isEnd(at)) scene.caption("In all, {!} pair{ fits|s fit}.", totals_[done]);
  }

  void fillRow(int table, int index, Row& row) override {
    row.add(index + 1);
    const char* pattern = "{}";
    for (const int height : (table == kLockTable ? all_.locks : all_.keys)[index]) {
      row.write(pattern, height);
      pattern = ",{}";
    }
    row.endCell();
    if (table == kLockTable) {
      row.add(fits_[index], totals_[index + 1]);
      row.link(0, index, kLockCorner + kLockSize * 0.5F);
    } else {
      row.add(keyFits_[index]);
      if (index < keysOnRack()) row.link(0, poster.step, slotOf(index) + slotSize() * 0.4F);
    }
  }

 private:
  int keysOnRack() const { return std::min(all_.keys.count, kMostColumnsOnRack / columns_); }
  int slotsAcross() const {
    return std::max(static_cast<int>(std::sqrt(keysOnRack() * 1.6) + 1), 3);
  }
  Place slotSize() const {
    const int down = std::max(ceilDiv(keysOnRack(), slotsAcross()), 2);
    return {kRackSize.x / static_cast<float>(slotsAcross()),
            kRackSize.y / static_cast<float>(down)};
  }
  Place slotOf(int key) const {
    const Place slot{key % slotsAcross(), key / slotsAcross()};
    return kRackCorner + Place{slot.x * slotSize().x, slot.y * slotSize().y};
  }

  /// The rows by which a key is too high, over all columns.
  int overlap(Heights lock, int key) const {
    int rows = 0;
    for (int x = 0; x < length(lock); ++x) rows += std::max(lock[x] + all_.keys[key][x] - room_, 0);
    return rows;
  }

  /// Fills some rows of one column of a schematic that lies in a rectangle.
  Mark& drawColumn(Place topLeft, Place size, int x, int top, int rows, Paint paint,
                   World& world) const {
    const float across = size.x / static_cast<float>(columns_);
    const float down = size.y / static_cast<float>(room_ + 2);
    return world.box(
        topLeft + Place{across * (static_cast<float>(x) + 0.04F), down * static_cast<float>(top)},
        {across * 0.92F, down * static_cast<float>(rows)}, paint, across * 0.16F);
  }

  void drawKey(Heights lock, int key, Place topLeft, Place size, bool isLarge, World& world) const {
    const Paint paint = !lock.empty() && overlap(lock, key) == 0 ? Paint::kBest : Paint::kMuted;
    for (int x = 0; x < columns_; ++x) {
      const int tooth = all_.keys[key][x];
      const int top = room_ + 1 - tooth;
      Mark& mark = drawColumn(topLeft, size, x, top, tooth + 1, paint, world).about(kKeyTable, key);
      if (isLarge) {
        mark.moving(columns_ + x + 1);
        drawColumn(topLeft, size, x, room_ + 1, 1, paint, world)
            .about(kKeyTable, key)
            .text("{}", tooth);
      } else if (paint == Paint::kMuted) {
        mark.faded(0.45F);
      }
      const int excess = lock.empty() ? 0 : lock[x] + tooth - room_;
      if (excess <= 0) continue;
      drawColumn(topLeft, size, x, top, excess, Paint::kBad, world)
          .about(kKeyTable, key)
          .faded(isLarge ? 1 : 0.6F);
    }
  }

  /// Shows the lock with the snuggest key on the rack that fits, or else the nearest miss.
  void drawLock(int lock, World& world) const {
    const Heights pins = all_.locks[lock];
    world.box(kLockCorner - Place{1, 1}, kLockSize + Place{2, 2}, Paint::kFloor, 1.5F);
    for (int x = 0; x < columns_; ++x) {
      drawColumn(kLockCorner, kLockSize, x, 0, pins[x] + 1, Paint::kFirst, world)
          .moving(x + 1)
          .about(kLockTable, lock);
      drawColumn(kLockCorner, kLockSize, x, 0, 1, Paint::kFirst, world)
          .about(kLockTable, lock)
          .text("{}", pins[x]);
    }
    const float middle = kLockCorner.x + kLockSize.x / 2;
    world.label({middle, 3}, 2.4F)("Lock {}", lock + 1);
    if (keysOnRack() == 0) return;
    const int key = orderBy(keysOnRack(), [&](int candidate) {
      std::int64_t misfit = std::int64_t{overlap(pins, candidate)} << 20;
      for (const int tooth : all_.keys[candidate]) misfit -= tooth;
      return misfit;
    })[0];
    drawKey(pins, key, kLockCorner, kLockSize, true, world);
    world.label({middle, 55.5}, 2)(
        overlap(pins, key) == 0 ? "Snuggest fit: key {}" : "Nearest miss: key {}", key + 1);
    world.outline(slotOf(key) - Place{0.3, 0.3}, slotSize() * 0.78F + Place{0.6, 0.6},
                  Paint::kFocus, 0.25F);
  }

  void drawRack(Heights lock, World& world) const {
    world.label({kRackCorner.x, 3}, 2.4F, Paint::kInk, Align::kStart)(
        keysOnRack() < all_.keys.count ? "The first {} keys" : "{} key{|s}", keysOnRack());
    for (int key = 0; key < keysOnRack(); ++key) {
      drawKey(lock, key, slotOf(key), slotSize() * 0.78F, false, world);
    }
  }

  Schematics all_;
  int room_;
  int columns_;
  std::vector<int> fits_;
  std::vector<int> keyFits_;
  /// The pairs that fit among the first so many locks.
  std::vector<std::int64_t> totals_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<LockStory>(job); }

}  // namespace puzzlescope::y2024::day25
