#include "story/story.hpp"

#include <array>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day02 {
namespace {

constexpr Place kWorld{160, 100};
/// The three pairs of faces, smallest first.
constexpr std::array<Paint, 3> kFacePaints{Paint::kFirst, Paint::kSecond, Paint::kItem};

class PresentStory final : public Story {
 public:
  explicit PresentStory(const Job& job) : presents_(parse(job.text)) {
    const int count = length(presents_);
    method(
        "Sort each of the {} present{'s|s'} sides. The two shortest give both the smallest face, "
        "which is added to the surface as slack, and the shortest way round, to which the volume "
        "is added for the bow.",
        count);
    for (int chapter = 0; chapter < 2; ++chapter) {
      addChapter(chapter == 0 ? "Paper" : "Ribbon", chapter + 1, count);
      addTable(chapter == 0 ? "Paper" : "Ribbon",
               chapter == 0 ? "Line|Sides|Surface|Slack|Paper|Total so far!"
                            : "Line|Sides|Way round|Bow|Ribbon|Total so far!",
               count);
      std::vector<UInt128>& totals = totals_[chapter];
      totals = std::vector<UInt128>(count + 1);
      std::int64_t most = 0;
      for (int i = 0; i < count; ++i) {
        const std::int64_t need = presents_[i].sorted().need(chapter + 1);
        totals[i + 1] = totals[i] + need;
        if (need <= most) continue;
        most = need;
        addKeyMoment(chapter, i)("The most so far");
      }
    }
    // The poster is a present with three clearly different sides.
    for (int i = 0; i < count; ++i) {
      const auto [a, b, c] = presents_[i].sorted();
      if (a * 3 > c && a * 4 < b * 3 && b * 4 < c * 3) poster.step = i;
    }
  }

  void draw(Moment at, Scene& scene) override {
    const Present& given = presents_[at.step];
    const Present present = given.sorted();
    World& world = scene.world;
    world.resize(kWorld);
    world.label({kWorld.x / 2, 5}, 5)("{} × {} × {}", given.a, given.b, given.c);
    const bool isPaper = at.chapter == 0;
    const std::int64_t need = present.need(at.chapter + 1);
    if (isPaper) {
      drawBox(present, {4, 30}, 44, false, world);
      drawNet(present, world);
      scene.caption("Present {} takes {} for its faces and {} of slack: {!} square feet.",
                    at.step + 1, present.surface(), present.slack(), need);
      scene.legend({{"Slack", Paint::kBest}});
    } else {
      drawBox(present, {14, 18}, 72, true, world);
      drawWaysRound(present, world);
      scene.caption("Present {} takes {} to go round and {} for the bow: {!} feet.", at.step + 1,
                    present.wrap(), present.bow(), need);
      scene.legend({{"Ribbon", Paint::kBest}});
    }
    for (Mark& mark : world.marks) mark.about(at.chapter, at.step);
    const UInt128& total = totals_[at.chapter][at.step + 1];
    if (isEnd(at)) scene.caption(" The whole list takes {!}.", total);
    scene.count("Presents", at.step + 1);
    scene.countSecret(isPaper ? "Paper" : "Ribbon", total);
    scene.legend({{"Smallest faces", kFacePaints[0]},
                  {"Middle faces", kFacePaints[1]},
                  {"Largest faces", kFacePaints[2]}});
    drawShelf(at.step, scene.addWorld("The list, to scale", Slot::kBelow));
  }

  void fillRow(int table, int index, Row& row) override {
    const Present& given = presents_[index];
    const Present present = given.sorted();
    row.write("{}\t{}x{}x{}\t", index + 1, given.a, given.b, given.c);
    row.add(table == 0 ? present.surface() : present.wrap(),
            table == 0 ? present.slack() : present.bow(), present.need(table + 1),
            totals_[table][index + 1]);
    row.link(table, index, kWorld * 0.5F);
  }

 private:
  struct Sides {
    float a, b, c;
  };

  /// The sides as drawn, when `measure` of the present's units take up `room`.
  static Sides scaled(const Present& present, double measure, float room) {
    const double scale = room / std::max(measure, 1.0);
    const auto side = [&](std::int64_t units) {
      return static_cast<float>(static_cast<double>(units) * scale);
    };
    return {side(present.a), side(present.b), side(present.c)};
  }

  /// Fills a slanted face with lines along it.
  static void sweep(Place from, Place along, Place across, Paint paint, World& world) {
    constexpr int kLines = 90;
    for (int line = 0; line <= kLines; ++line) {
      const Place start = from + across * (static_cast<float>(line) / kLines);
      world.line(start, start + along, paint, 0.6F).moving(length(world.marks));
    }
  }

  /// The longest side runs across, the middle one up, and the shortest into the distance.
  static void drawBox(const Present& present, Place topLeft, float room, bool hasRibbon,
                      World& world) {
    const auto [a, b, c] =
        scaled(present, static_cast<double>(2 * present.c + present.a) / 2, room);
    const Place depth{a / 2, -a / 2};
    const Place front = topLeft + Place{0, (room - b + a / 2) / 2};
    sweep(front, {c, 0}, depth, kFacePaints[1], world);
    sweep(front + Place{c, 0}, {0, b}, depth, kFacePaints[0], world);
    world.box(front, {c, b}, kFacePaints[2]).moving(length(world.marks));
    world.label(front + Place{c / 2, b + 4}, 4.2F)("{}", present.c);
    world.label(front + Place{-1, b / 2}, 4.2F, Paint::kInk, Align::kEnd)("{}", present.b);
    world.label(front + Place{c + 2, b + 2} + depth * 0.5F, 4.2F, Paint::kInk, Align::kStart)(
        "{}", present.a);
    if (!hasRibbon) return;
    const Place edge = front + Place{c / 2, 0};
    const Place knot = edge + depth * 0.5F;
    world.line(edge, edge + Place{0, b}, Paint::kBest, 2.4F).moving(length(world.marks));
    world.line(edge, edge + depth, Paint::kBest, 2.4F).moving(length(world.marks));
    for (const Place loop : {Place{-9, -7}, Place{9, -7}}) {
      world.curve(knot, knot + loop, Paint::kBest, 1.8F).moving(length(world.marks));
      world.curve(knot + loop, knot, Paint::kBest, 1.8F).moving(length(world.marks));
    }
    world.label(knot - Place{0, 13}, 4.2F)("bow: {}", present.bow());
  }

  /// The six faces unfolded, and the slack beside them.
  static void drawNet(const Present& present, World& world) {
    const std::int64_t measure = std::max(present.c + 2 * present.a, 2 * (present.a + present.b));
    const auto [a, b, c] = scaled(present, static_cast<double>(measure), 80);
    const Place origin{104 - c / 2, 54 - a - b};
    const auto face = [&](float x, float y, float across, float down, Paint paint,
                          std::int64_t area) {
      world
          .box(origin + Place{x + 0.2F, y + 0.2F},
               {std::max(across - 0.4F, 0.F), std::max(down - 0.4F, 0.F)}, paint, 0.6F)
          .moving(length(world.marks))
          .text("{}", area);
    };
    for (const float y : {0.F, a + b}) {
      face(0, y, c, a, kFacePaints[1], present.a * present.c);
      face(0, y + a, c, b, kFacePaints[2], present.b * present.c);
    }
    for (const float x : {-a, c}) face(x, a, a, b, kFacePaints[0], present.slack());
    face(c + 3, 2 * a + b, a, b, Paint::kBest, present.slack());
  }

  /// The outline of each kind of face, with its length.
  static void drawWaysRound(const Present& present, World& world) {
    const auto [a, b, c] = scaled(present, static_cast<double>(present.c), 21);
    const std::array<Place, 3> sizes{{{b, a}, {c, a}, {c, b}}};
    const std::array halves{present.a + present.b, present.a + present.c, present.b + present.c};
    for (int face = 0; face < 3; ++face) {
      const Place middle{114, 26 + 28 * face};
      const Place topLeft = middle - sizes[face] * 0.5F;
      const Paint paint = face == 0 ? Paint::kBest : Paint::kMuted;
      world.box(topLeft, sizes[face], kFacePaints[face]).moving(length(world.marks));
      world.outline(topLeft, sizes[face], paint, face == 0 ? 1.2F : 0.4F)
          .moving(length(world.marks));
      world.label(middle + Place{14, 0}, 4.2F, paint, Align::kStart)("{} round", 2 * halves[face]);
    }
  }

  /// The neighbours in the list, standing on their smallest faces.
  void drawShelf(int current, World& world) const {
    constexpr int kShown = 31;
    const int first = std::max(std::min(current - kShown / 2, length(presents_) - kShown), 0);
    const int end = std::min(first + kShown, length(presents_));
    std::int64_t longest = 0;
    for (int i = first; i < end; ++i) longest = std::max(longest, presents_[i].sorted().c);
    world.resize({(end - first) * 10, 12});
    for (int i = first; i < end; ++i) {
      const auto [a, b, c] = scaled(presents_[i].sorted(), static_cast<double>(longest), 9);
      const Place top{(i - first) * 10 + 5, 11 - c};
      const Paint paint = i == current ? Paint::kFocus : i < current ? category(i) : Paint::kMuted;
      world.box(top - Place{b / 2, 0}, {b, c}, paint, 0.5F).moving(i % 64 * 2 + 1);
      if (i < current)
        world.line(top, top + Place{0, c}, Paint::kBest, 0.7F).moving(i % 64 * 2 + 2);
    }
  }

  std::vector<Present> presents_;
  /// By chapter: what the first so many presents need.
  std::array<std::vector<UInt128>, 2> totals_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<PresentStory>(job); }

}  // namespace puzzlescope::y2015::day02
