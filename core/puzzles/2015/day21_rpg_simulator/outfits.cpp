#include "outfits.hpp"

#include "math/lists.hpp"

namespace puzzlescope::y2015::day21 {

std::vector<Outfit> listOutfits() {
  std::array<Outfit, kOutfits> all;
  int count = 0;
  forEachOutfit([&](const Outfit& outfit) { all[count++] = outfit; });
  const std::vector<int> order = orderBy(count, [&](int index) { return all[index].cost; });
  std::vector<Outfit> outfits(count);
  for (int rank = 0; rank < count; ++rank) outfits[rank] = all[order[rank]];
  return outfits;
}

int findOutfit(const std::vector<Outfit>& outfits, int part,
               FunctionRef<bool(const Outfit&)> passes) {
  for (int tried = 0; tried < length(outfits); ++tried) {
    const int index = part == 1 ? tried : length(outfits) - 1 - tried;
    if (passes(outfits[index])) return index;
  }
  return -1;
}

}  // namespace puzzlescope::y2015::day21
