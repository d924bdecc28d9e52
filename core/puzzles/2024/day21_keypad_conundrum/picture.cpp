#include "picture.hpp"

#include "math/lists.hpp"

namespace puzzlescope::y2024::day21 {
namespace {

constexpr int kBands = 5;
constexpr float kBandsLeft = 4;

Paint keyPaint(char symbol) {
  if (symbol == 'A') return Paint::kWall;
  return symbol <= '9' ? Paint::kItem : category(kArrowPad.keyOf(symbol) - 1);
}

/// Walks down from the door: each key is typed as a route of keys on the pad before.
class TypingPainter {
 public:
  TypingPainter(const Typing& typing, World& world)
      : typing_(typing),
        world_(world),
        door_(typing.robots + 1),
        columns_(door_ < 5    ? door_ + 1
                 : door_ < 12 ? 6
                 : door_ < 27 ? 9
                              : 11),
        keySide_(std::min(kPictureSize.x / (static_cast<float>(columns_) * 4), 2.2F)),
        pressWidth_((kPictureSize.x - kBandsLeft - 0.5) /
                    static_cast<double>(typing.chain.presses(typing.code, typing.robots))) {
    for (int band = 0; band < std::min(kBands, door_ + 1); ++band) {
      namePad(door_ - band, world.label({0.3F, bandTop(door_ - band) + 0.7F}, 0.6F, Paint::kMuted,
                                        Align::kStart));
    }
    int from = kDoorPad.home;
    std::int64_t start = 0;
    for (const char symbol : typing.code.keys) {
      start = type(door_, from, kDoorPad.keyOf(symbol), start);
      from = kDoorPad.keyOf(symbol);
    }
    const Place top{xOf(typing.press + 1), bandTop(door_) - 0.3F};
    world.line(top, {top.x, bandTop(std::max(door_ - kBands + 1, 0)) + 1.7F}, Paint::kFocus, 0.08F)
        .moving(100);
  }

  char pressed = 'A';
  int reached = 0;

 private:
  const Keypad& keypadAt(int pad) const { return pad == door_ ? kDoorPad : kArrowPad; }
  float bandTop(int pad) const { return 13.6F + static_cast<float>(door_ - pad) * 1.6F; }
  float xOf(std::int64_t presses) const {
    return kBandsLeft + static_cast<float>(static_cast<double>(presses) * pressWidth_);
  }
  void namePad(int pad, Text& text) const {
    text(pad == 0 ? "You" : pad == door_ ? "Door" : "Pad {}", pad);
  }

  /// Gives the press after this key's last. The depth is at most kMostRobots + 2.
  std::int64_t type(int pad, int from, int to, std::int64_t start) {
    const Keypad& keypad = keypadAt(pad);
    const Route route =
        pad == 0 ? Route{0, 0, 0, 0, 1} : typing_.chain.route(keypad, from, to, pad - 1);
    const std::int64_t end = start + route.presses;
    const bool isUnderWay = start <= typing_.press && typing_.press < end;
    if (door_ - pad < kBands) {
      world_
          .box({xOf(start) + 0.03F, bandTop(pad)}, {xOf(end) - xOf(start) - 0.06F, 1.4F},
               keyPaint(keypad.keys[to]), 0.15F)
          .faded(start <= typing_.press ? 1 : 0.25F)
          .text("{}", keypad.keys[to]);
    } else if (!isUnderWay) {
      return end;
    }
    int arm = pad == 0 ? to : from;
    for (int i = 0; pad > 0 && i < route.size(); ++i) {
      start = type(pad - 1, i == 0 ? kArrowPad.home : route[i - 1], route[i], start);
      static constexpr std::array kArmMoves{0, -3, 0, -1, 3, 1};
      if (start <= typing_.press + 1) arm += kArmMoves[route[i]];
    }
    if (isUnderWay) drawPad(pad, arm, to, typing_.press + 1 == end);
    return end;
  }

  void drawPad(int pad, int arm, int target, bool isPressed) {
    const Keypad& keypad = keypadAt(pad);
    const int rows = door_ / columns_ + 1;
    const int row = pad / columns_;
    const float side = keySide_;
    const float rowHeight = 12.6F / static_cast<float>(rows);
    const Place middle{
        (static_cast<float>(pad % columns_) + 0.5F) * kPictureSize.x / static_cast<float>(columns_),
        (static_cast<float>(row) + 0.5F) * rowHeight + 0.3F};
    const Place half{side * 1.5F, side * (pad == door_ ? 2.0F : 1.0F)};
    const Place rim{side * 0.1F, side * 0.1F};
    const auto keyCorner = [&](int key) {
      return middle - half + corner(Keypad::placeOf(key)) * side;
    };
    world_.box(middle - half - rim, (half + rim) * 2, Paint::kFloor, side * 0.25F);
    namePad(pad, world_.label({middle.x, middle.y - half.y - side * 0.2F - 0.25F},
                              0.35F + side * 0.2F, Paint::kMuted));
    for (int key = 0; key < length(keypad.keys); ++key) {
      if (keypad.keys[key] == ' ') continue;
      const Paint paint = isPressed ? Paint::kBest : keyPaint(keypad.keys[key]);
      world_
          .box(keyCorner(key) + rim * 0.6F, {side * 0.88F, side * 0.88F},
               key == target ? paint : Paint::kMuted, side * 0.15F)
          .faded(key == target ? 1 : 0.3F)
          .text("{}", keypad.keys[key]);
    }
    world_.ring(keyCorner(arm) + rim * 5, side * 0.52F, Paint::kFocus).moving(pad + 1);
    if (pad < door_) {
      world_.arrow(middle + Place{side * 1.7F, 0}, middle + Place{side * 2.3F, 0},
                   isPressed ? Paint::kBest : Paint::kMuted, side * 0.07F);
    }
    if (pad == 0) pressed = keypad.keys[target];
    if (isPressed) reached = pad;
  }

  const Typing& typing_;
  World& world_;
  int door_;
  int columns_;
  float keySide_;
  double pressWidth_;
};

void drawPriceSquare(const Chain& chain, int pad, int table, float side, World& world) {
  const auto dearest = static_cast<double>(chain.price(pad, kArrowPad.home, kArrowPad.keyOf('<')));
  world.label(priceCell(side, 0, 3) - Place{0, 1.2F}, 0.8F)(pad == 0 ? "Your pad" : "Pad {}", pad);
  for (int cell = 1; cell < 36; ++cell) {
    const int from = cell / 6;
    const int to = cell % 6;
    const Place middle = priceCell(side, from, to);
    if (from == 0 || to == 0) {
      const char symbol = kArrowPad.keys[from + to];
      world.disc(middle + (from == 0 ? Place{0, 0.6F} : Place{0.6F, 0}), 0.65F, keyPaint(symbol))
          .text("{}", symbol);
      continue;
    }
    const std::int64_t price = chain.price(pad, from, to);
    const int row = pad * 25 + (from - 1) * 5 + to - 1;
    world
        .box(middle - Place{1.4F, 1.4F}, {2.8F, 2.8F}, heat(static_cast<double>(price), dearest),
             0.3F)
        .faded(0.55F)
        .about(table, row);
    world.box(middle - Place{1.45F, 0.3F}, {2.9F, 1.5F}, Paint::kClear)
        .about(table, row)
        .text("{}", price);
    if (pad > 0) {
      spell(chain.route(kArrowPad, from, to, pad - 1),
            world.label(middle - Place{0, 0.65F}, 0.65F));
    }
  }
}

}  // namespace

std::pair<char, int> Typing::draw(World& world) const {
  const TypingPainter painter(*this, world);
  return {painter.pressed, painter.reached};
}

void drawPrices(const Chain& chain, int pad, int table, World& world) {
  if (pad > 0) drawPriceSquare(chain, pad - 1, table, 0, world);
  drawPriceSquare(chain, pad, table, pad > 0 ? 1 : 0.5F, world);
}

void spell(const Route& route, Text& text) {
  for (int i = 0; i < route.size(); ++i) text("{}", kArrowPad.keys[route[i]]);
}

}  // namespace puzzlescope::y2024::day21
