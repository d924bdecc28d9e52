#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day20 {

void writeSample(Sample& sample) {
  sample.write("{}00000\n", sample.random.between(200, 500) * sample.scale);
}

}  // namespace puzzlescope::y2015::day20
