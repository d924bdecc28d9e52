#pragma once

#include <algorithm>

#include "repair.hpp"
#include "story/world.hpp"

namespace puzzlescope::y2024::day24 {

/// An adder is drawn as tiles, one a bit. These are a tile's spots: its gates by Role, x, y and z.
enum { kXSpot = kRoleCount, kYSpot, kZSpot, kSpotCount };
inline constexpr std::array<Place, kSpotCount> kSpots{{{1.4, 2.4},
                                                       {4.0, 2.4},
                                                       {1.4, 5.3},
                                                       {3.0, 3.9},
                                                       {5.0, 3.9},
                                                       {1.4, 0.8},
                                                       {4.0, 0.8},
                                                       {3.4, 6.4}}};
inline constexpr Place kTile{6.2, 7.4};
inline constexpr int kBitsPerPage = 54;
/// Any other circuit is drawn as columns, one a wave.
inline constexpr int kWavesPerPage = 16;
inline constexpr int kWiresPerWave = 40;

/// Where each gate stands, and which of them are in view.
class Layout {
 public:
  Layout(const Device& device, const Repair& repair)
      : width_(length(repair.bits)),
        wave_(findWaves(device.wiring.wires)),
        spot_(wave_.size(), -1) {
    for (const int wave : wave_) waves_ = std::max(waves_, wave + 1);
    assignSpots(device, repair);
  }

  int waves() const { return waves_; }
  /// When a wire settles, or -1.
  int waveOf(int wire) const { return wave_[wire]; }
  /// Among all the tiles' spots, or within the gate's wave.
  int spotOf(int gate) const { return spot_[gate]; }
  /// The first bit or wave in view.
  int first() const { return first_; }
  int pageColumns() const { return std::min({9, width_, width_ / 4 + 3}); }

  /// These two choose what is in view, and give its size.
  Place showTiles(int first, int tiles, int columns) {
    first_ = first;
    tiles_ = tiles;
    columns_ = columns;
    return {kTile.x * static_cast<float>(columns),
            kTile.y * static_cast<float>(ceilDiv(tiles, columns))};
  }
  Place showWaves(int latest) {
    first_ = std::max(latest + 2 - kWavesPerPage, 0);
    return {std::min(waves_ + 1, kWavesPerPage) * 5, tallestWave_ * 1.5 + 1};
  }

  bool isOnPage(int bit) const { return bit >= first_ && bit < first_ + tiles_; }
  bool isVisible(int gate) const {
    if (width_ > 0) return spot_[gate] >= 0 && isOnPage(spot_[gate] / kSpotCount);
    return spot_[gate] < kWiresPerWave && columnOf(gate) >= first_ &&
           columnOf(gate) < first_ + kWavesPerPage;
  }

  [[gnu::noinline]] Place placeOf(int gate) const {
    if (width_ > 0) return placeOnPage(spot_[gate] - first_ * kSpotCount, columns_);
    const int height = std::min(heights_[columnOf(gate)], kWiresPerWave);
    return {(columnOf(gate) - first_) * 5 + 2.5,
            0.5 + tallestWave_ * 1.5 * (spot_[gate] + 0.5) / height};
  }

  Place placeOnTile(int bit, int spot) const {
    return placeOnPage((bit - first_) * kSpotCount + spot, columns_);
  }
  Place placeOnFullPage(int spot) const { return placeOnPage(spot, pageColumns()); }

 private:
  int columnOf(int wire) const { return wave_[wire] < 0 ? waves_ : wave_[wire]; }

  void assignSpots(const Device& device, const Repair& repair) {
    for (int bit = 0; bit < width_; ++bit) {
      for (int spot = 0; spot < kZSpot; ++spot) {
        const int wire = spot < kXSpot ? repair.bits[bit][spot] : device.buses[spot - kXSpot][bit];
        if (wire >= 0) spot_[wire] = bit * kSpotCount + spot;
      }
    }
    if (width_ > 0) return;
    heights_.resize(waves_ + 1);
    for (int wire = 0; wire < length(spot_); ++wire) {
      spot_[wire] = heights_[columnOf(wire)]++;
      tallestWave_ = std::clamp(spot_[wire] + 1, tallestWave_, kWiresPerWave);
    }
  }

  /// Rows run back and forth, so that the carry chain snakes down the page unbroken.
  [[gnu::noinline]] static Place placeOnPage(int spot, int columns) {
    const int tile = spot / kSpotCount;
    Place at = kSpots[spot % kSpotCount] + Place{kTile.x * static_cast<float>(tile % columns),
                                                 kTile.y * corner({0, tile / columns}).y};
    if (tile / columns % 2 == 1) at.x = kTile.x * static_cast<float>(columns) - at.x;
    return at;
  }

  /// 0 when the circuit is no adder.
  int width_;
  std::vector<int> wave_;
  std::vector<int> spot_;
  int waves_ = 1;
  /// How many wires each wave has.
  std::vector<int> heights_;
  int tallestWave_ = 1;
  int first_ = 0;
  int tiles_ = 0;
  int columns_ = 1;
};

}  // namespace puzzlescope::y2024::day24
