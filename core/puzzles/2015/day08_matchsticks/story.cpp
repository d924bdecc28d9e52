#include "story/story.hpp"

#include <algorithm>

#include "literals.hpp"
#include "puzzle/job.hpp"
#include "text/hex.hpp"

namespace puzzlescope::y2015::day08 {
namespace {

constexpr int kSticksPerPage = 300;
/// How much of a string's code is drawn.
constexpr int kMostShown = 60;
constexpr float kShelf = 58;
constexpr float kShelfHeight = 29;

/// A character of the string as written, or an outer quote.
struct Piece {
  std::string_view code;
  Paint paint;

  /// What it becomes: in memory for part 1, encoded for part 2.
  std::string converted(int part, bool isFirst) const {
    std::string text;
    if (part == 1) {
      if (paint != Paint::kItem)
        text += code.size() == 4 ? static_cast<char>(hexValue(code[2]) * 16 + hexValue(code[3]))
                                 : code.back();
      return text;
    }
    if (isFirst) text += '"';
    for (const char symbol : code)
      append(text, symbol == '\\' || symbol == '"' ? "\\{}" : "{}", symbol);
    if (paint == Paint::kItem && !isFirst) text += '"';
    return text;
  }
};

Piece pieceAt(std::string_view code, int at) {
  constexpr std::array kByLength{Paint::kClear, Paint::kVisited, Paint::kFirst, Paint::kClear,
                                 Paint::kSecond};
  const int size = pieceLength(&code[at]);
  return {{&code[at], static_cast<std::size_t>(size)},
          code[at] == '"' ? Paint::kItem : kByLength[size]};
}

/// One string converted piece by piece, above a shelf of all the strings as matchsticks that burn
/// down or grow. Chapter 0 is part 1, and chapter 1 part 2.
class LiteralsStory final : public Story {
 public:
  explicit LiteralsStory(const Job& job) : literals_(job.text) {
    const Escapes all = literals_.escapesIn(0, literals_.size());
    for (int row = 0, most = 0; row < literals_.size(); ++row) {
      const int extra = literals_.escapesIn(row, 1).difference(2);
      longest_ = std::max(
          longest_, std::min(length(literals_[row]), kMostShown) + std::min(extra, kMostShown + 2));
      if (extra > most) busiest_ = row;
      most = std::max(most, extra);
    }
    method(
        "Plain characters cancel out, so only the escapes matter. In memory, each of the {} pairs "
        "of outer quotes saves 2, each of the {!} escaped quotes and backslashes 1, and each of "
        "the {!} hex escapes 3. Encoded, they add 4, 2 and 1.",
        all.strings, all.simple, all.hex);
    addChapter("Decode", 1, literals_.size() + 1);
    addChapter("Encode again", 2, literals_.size() + 1);
    for (const int chapter : {0, 1}) addKeyMoment(chapter, busiest_)("The most escapes");
    addTable("Strings", "Line|Code|Code length|In memory|Encoded|Code - memory|Encoded - code",
             literals_.size());
    poster = {0, busiest_};
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    world.resize({100, 60});
    const int part = at.chapter + 1;
    const int current = std::min(at.step, literals_.size() - 1);
    drawConversion(world, current, part);
    const int first = current - current % kSticksPerPage;
    for (int row = first; row < std::min(first + kSticksPerPage, literals_.size()); ++row) {
      drawStick(world, row, row <= current ? part : 0);
    }
    const int total = literals_.escapesIn(0, current + 1).difference(part);
    if (isEnd(at)) {
      scene.caption("Over all the strings, {} by {!} characters.",
                    part == 1 ? "code exceeds memory" : "the encoding exceeds the code", total);
    } else {
      const int code = length(literals_[current]);
      const int difference = literals_.escapesIn(current, 1).difference(part);
      scene.caption("Line {} has {} characters of code and {} {}, a difference of {}.", current + 1,
                    code, part == 1 ? code - difference : code + difference,
                    part == 1 ? "in memory" : "when encoded", difference);
      world.disc({xOf(current), kShelf + 1}, 0.6F, Paint::kFocus).moving(1);
    }
    scene.count("Strings", current + 1);
    scene.countSecret("Difference", total);
    scene.legend({{"Plain", Paint::kVisited},
                  {"Outer quote", Paint::kItem},
                  {"Escaped \\ or \"", Paint::kFirst},
                  {"Hex escape", Paint::kSecond}});
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const Escapes escapes = literals_.escapesIn(index, 1);
    const int code = length(literals_[index]);
    row.add(index + 1, literals_[index], code, code - escapes.difference(1),
            code + escapes.difference(2), escapes.difference(1), escapes.difference(2));
    row.link(0, index, {xOf(index), kShelf});
  }

 private:
  float pitch() const {
    return 96.0F / static_cast<float>(std::clamp(literals_.size(), 16, kSticksPerPage));
  }
  float xOf(int row) const {
    const int sticks = std::min(literals_.size(), kSticksPerPage);
    return 50 + pitch() * static_cast<float>(row % kSticksPerPage * 2 + 1 - sticks) / 2;
  }

  /// A string standing on the shelf: as written for part 0, else converted.
  void drawStick(World& world, int row, int part) const {
    const std::string_view code = literals_[row];
    const float unit = kShelfHeight / static_cast<float>(longest_);
    const float left = xOf(row) - pitch() * 0.4F;
    float top = kShelf;
    Paint below = Paint::kClear;
    for (int at = 0; at < std::min(length(code), kMostShown);) {
      const Piece piece = pieceAt(code, at);
      const int size = part == 0 ? length(piece.code) : length(piece.converted(part, at == 0));
      const float height = unit * static_cast<float>(size);
      top -= height;
      if (piece.paint == below) {
        world.marks.back().from.y = top;
      } else if (size > 0) {
        world.box({left, top}, {pitch() * 0.8F, height}, piece.paint)
            .faded(part == 0 ? 0.55F : 1)
            .about(0, row);
        below = piece.paint;
      }
      at += length(piece.code);
    }
  }

  void drawConversion(World& world, int row, int part) const {
    const std::string_view code = literals_[row];
    const int shown = std::min(length(code), kMostShown);
    const int change = literals_.escapesIn(row, 1).difference(part) * (part == 1 ? -1 : 1);
    const std::array widths{shown, shown < length(code) ? shown * part : shown + change};
    const float unit = 94.0F / static_cast<float>(std::max({widths[0], widths[1], 24}));
    std::array<float, 2> left{};
    for (const int line : {0, 1}) {
      left[line] = 50 - unit * static_cast<float>(widths[line]) / 2;
      world.label({50, 2 + line * 23}, 1.8F, Paint::kMuted)(
          "{}: {}", std::array{"CODE", "IN MEMORY", "ENCODED"}[line * part],
          length(code) + line * change);
    }
    for (int at = 0; at < shown;) {
      const Piece piece = pieceAt(code, at);
      const std::string converted = piece.converted(part, at == 0);
      std::array<Place, 2> middles;
      for (const int line : {0, 1}) {
        const std::string_view symbols = line == 0 ? piece.code : converted;
        middles[line] = {left[line] + unit * static_cast<float>(symbols.size()) / 2,
                         8.6 + line * 9.8};
        for (const char symbol : symbols) {
          world.box({left[line], 4 + line * 14.6}, {unit * 0.94F, 4.4}, piece.paint, 0.3F)
              .text("{}", symbol >= ' ' && symbol <= '~' ? symbol : '?');
          left[line] += unit;
        }
      }
      if (converted.empty()) middles[1] = middles[0] + Place{0, 3};
      world.arrow(middles[0], middles[1], piece.paint,
                  piece.paint == Paint::kVisited ? 0.1F : 0.3F);
      at += length(piece.code);
    }
  }

  Literals literals_;
  /// The most characters that a drawn stick has.
  int longest_ = 1;
  int busiest_ = 0;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<LiteralsStory>(job); }

}  // namespace puzzlescope::y2015::day08
