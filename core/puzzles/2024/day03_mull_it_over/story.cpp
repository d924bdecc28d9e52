#include "story/story.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"
#include "tokens.hpp"

namespace puzzlescope::y2024::day03 {
namespace {

constexpr int kPageSize = 24'000;
constexpr int kLensWidth = 44;

/// The memory as a page of characters, read by a lens. Chapter 0 is part 1, and chapter 1 part 2.
class MemoryStory final : public Story {
 public:
  explicit MemoryStory(const Job& job) : text_(job.text), tokens_(findTokens(job.text)) {
    const int shown = std::min(length(text_), kPageSize);
    while (page_.width * page_.width < shown * 3) ++page_.width;
    page_.height = ceilDiv(shown, page_.width);
    int products = 0;
    for (int row = 0; row < length(tokens_); ++row) {
      products += tokens_[row].kind == Token::kProduct ? 1 : 0;
      if (tokens_[row].enabled == (row == 0 || tokens_[row - 1].enabled)) continue;
      addKeyMoment(1, row)(tokens_[row].enabled ? "Switched on" : "Switched off");
    }
    method(
        "One pass over the {} characters finds {} exact match{|es} of mul(X,Y), with one to three "
        "digits a number. For part 2 it carries a switch, on at first, which only do() and don't() "
        "change: line ends leave it alone.",
        length(text_) - 1, products);
    addChapter("Sift the memory", 1, length(tokens_) + 1);
    addChapter("Obey the switch", 2, length(tokens_) + 1);
    addTable("Instructions", "Offset|Text|Kind|Switch|Adds to part 1|Adds to part 2",
             length(tokens_));
    poster = endOf(1);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    const int head = headAt(at);
    const int start = pageStartAt(at);
    world.fillCells({page_.width, page_.height * 2 - 1}, Paint::kClear);
    for (int offset = start; offset < std::min(start + page_.area(), length(text_)); ++offset) {
      const Point cell = cellOf(offset);
      world.paints[cell] = paintAt(offset, at);
      world.setGlyph(cell, glyphAt(offset));
    }
    World& lens = scene.addWorld("Under the lens", Slot::kBelow);
    lens.resize({kLensWidth, 2});
    const int first = std::max(std::min(head - kLensWidth / 3, length(text_) - kLensWidth), 0);
    for (int offset = first; offset < std::min(first + kLensWidth, length(text_)); ++offset) {
      lens.box({offset - first, 0.2}, {0.94, 1.6}, paintAt(offset, at), 0.12F)
          .moving(offset + 1)
          .text("{}", glyphAt(offset));
    }
    std::int64_t sum = 0;
    for (int row = 0; row <= at.step && row < length(tokens_); ++row) {
      sum += tokens_[row].valueIn(at.chapter + 1);
    }
    scene.countSecret("Sum", sum);
    scene.legend({{"Counted", Paint::kBest}, {"Broken", Paint::kBad}});
    if (at.chapter == 1) {
      scene.legend({{"do()", Paint::kGood},
                    {"don't()", Paint::kSecond},
                    {"Switched off", Paint::kVisited},
                    {"Skipped", Paint::kMuted}});
    }
    if (isEnd(at)) {
      scene.caption("The memory ends, and the products that count add up to {!}.", sum);
      return;
    }
    const Token& token = tokens_[at.step];
    lens.outline({head - first, 0.1}, {token.length, 1.8}, Paint::kFocus, 0.12F);
    world.focus = centre(cellOf(head));
    world.tag(centre(cellOf(head)), Paint::kFocus)("{}", textOf(token));
    scene.caption("{} ", textOf(token));
    scene.caption(describe(token, at.chapter + 1), token.product);
    if (at.chapter == 1) scene.count("Switch", token.enabled ? "on" : "off");
  }

  void inspectCell(Moment at, Point cell, Inspection& inspection) override {
    const int offset = pageStartAt(at) + page_.indexOf({cell.x, cell.y / 2});
    const int row = tokenUpTo(offset);
    if (row < 0 || offset >= tokens_[row].offset + tokens_[row].length) return;
    inspection.table = 0;
    inspection.row = row;
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const Token& token = tokens_[index];
    row.add(token.offset, textOf(token), std::array{"product", "broken", "do", "don't"}[token.kind],
            token.enabled ? "on" : "off", token.valueIn(1), token.valueIn(2));
    row.link(1, index, centre(cellOf(token.offset)));
  }

 private:
  std::string_view textOf(const Token& token) const {
    return {&text_[token.offset], static_cast<std::size_t>(token.length)};
  }
  char glyphAt(int offset) const {
    const auto byte = static_cast<unsigned char>(text_[offset]);
    return byte >= ' ' && byte <= '~' ? text_[offset] : ' ';
  }
  /// Lines are double-spaced, so that they read as text from afar.
  Point cellOf(int offset) const {
    const Point cell = page_.pointAt(offset % page_.area());
    return {cell.x, cell.y * 2};
  }
  int headAt(Moment at) const { return isEnd(at) ? length(text_) - 1 : tokens_[at.step].offset; }
  int pageStartAt(Moment at) const { return headAt(at) - headAt(at) % page_.area(); }

  /// The last token that starts at or before an offset, or -1.
  int tokenUpTo(int offset) {
    // Offsets are mostly asked for in order.
    while (cursor_ >= 0 && tokens_[cursor_].offset > offset) --cursor_;
    while (cursor_ + 1 < length(tokens_) && tokens_[cursor_ + 1].offset <= offset) ++cursor_;
    return cursor_;
  }

  Paint paintAt(int offset, Moment at) {
    const int row = tokenUpTo(offset);
    if (row > at.step) return text_[offset] >= 'a' ? Paint::kWall : Paint::kFloor;
    if (row < 0) return Paint::kFloor;
    const Token& token = tokens_[row];
    const bool isOn = token.enabled || at.chapter == 0;
    if (offset >= token.offset + token.length) {
      return isOn || row == at.step ? Paint::kFloor : Paint::kVisited;
    }
    if (token.kind == Token::kProduct) return isOn ? Paint::kBest : Paint::kMuted;
    if (token.kind == Token::kBroken) return Paint::kBad;
    if (at.chapter == 0) return Paint::kFloor;
    return isOn ? Paint::kGood : Paint::kSecond;
  }

  static const char* describe(const Token& token, int part) {
    if (token.kind == Token::kBroken) return "does not go on in the form mul(X,Y), so it is junk.";
    if (token.kind == Token::kProduct) {
      return part == 1 || token.enabled ? "is intact, and adds {}."
                                        : "would add {}, but the switch is off.";
    }
    if (part == 1) return "means nothing in part 1.";
    return token.enabled ? "switches multiplying on." : "switches multiplying off.";
  }

  std::string_view text_;
  std::vector<Token> tokens_;
  Extent page_{16, 1};
  int cursor_ = -1;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<MemoryStory>(job); }

}  // namespace puzzlescope::y2024::day03
