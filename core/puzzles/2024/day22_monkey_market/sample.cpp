#include "puzzle/sample.hpp"

#include "solver.hpp"

namespace puzzlescope::y2024::day22 {

void writeSample(Sample& sample) {
  for (int left = 2000 * sample.scale; left > 0; --left) {
    sample.write("{}\n", sample.random.between(100'000, kSecretMask));
  }
}

}  // namespace puzzlescope::y2024::day22
