#include "puzzle/sample.hpp"

#include "math/lists.hpp"

namespace puzzlescope::y2024::day12 {

void writeSample(Sample& sample) {
  constexpr std::string_view kPlants = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const int side = sample.scaledSide(140);
  Grid<char> garden({side, side}, 0);
  // Regions grow from seeds, a random edge plot at a time, which leaves their borders ragged.
  std::vector<int> growing;
  for (int seed = 0; seed < garden.area() / 70; ++seed) {
    growing.push_back(sample.random.below(garden.area()));
    garden.cells[growing.back()] = sample.random.pick(kPlants);
  }
  while (!growing.empty()) {
    int& chosen = growing[sample.random.below(length(growing))];
    const Point plot = garden.pointAt(chosen);
    chosen = growing.back();
    growing.pop_back();
    for (const Point step : kSteps) {
      if (!garden.contains(plot + step) || garden[plot + step] != 0) continue;
      garden[plot + step] = garden[plot];
      growing.push_back(garden.indexOf(plot + step));
    }
  }
  for (char& plant : garden.cells) {
    if (sample.random.below(80) == 0) plant = sample.random.pick(kPlants);
  }
  sample.writeGrid(garden);
}

}  // namespace puzzlescope::y2024::day12
