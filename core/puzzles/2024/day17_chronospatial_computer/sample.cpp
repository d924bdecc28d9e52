#include "puzzle/sample.hpp"

#include "search_tree.hpp"

namespace puzzlescope::y2024::day17 {

void writeSample(Sample& sample) {
  Random& random = sample.random;
  Text code;
  // Only some programs of the usual shape can print themselves, and fewer need backing up.
  for (bool isGood = false; !isGood;) {
    code.clear();
    code("2,4,1,{},7,5", random.below(8));
    for (const int piece : random.permutation(3)) {
      code(std::array{",0,3", ",1,{}", ",4,{}"}[piece], random.below(8));
    }
    code(",5,5,3,0");
    const SearchTree tree({{}, {code}});
    isGood = tree.endsInQuine && tree.nodes.back().deadEnds >= 2;
  }
  UInt128 a = random.between(1, 3);
  for (int digit = std::min(9 * sample.scale, kMostDigits); digit > 1; --digit) {
    a = a * 8 + random.below(8);
  }
  sample.write("Register A: {}\nRegister B: 0\nRegister C: 0\n\nProgram: {}\n", a, code);
}

}  // namespace puzzlescope::y2024::day17
