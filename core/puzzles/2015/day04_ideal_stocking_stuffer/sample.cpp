#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day04 {

void writeSample(Sample& sample) {
  // A random key takes 17 million hashes on average, and nothing short of trying tells how many.
  // These take about 0.3 million, 3 million and 30 million.
  constexpr std::array<std::string_view, 3> kKeys{
      "tdtifvpaxxeuckgsgddwbcrdbyxylwmqjbveicztjhuehqmumogpvmqeefftqaqu",
      "suabvijzecevcbdrdkaoimuk", "lkzbckjxhxezystnpgwgkmiw"};
  constexpr std::size_t kLetters = 8;
  const std::string_view keys = kKeys[(sample.scale > 3 ? 1 : 0) + (sample.scale > 30 ? 1 : 0)];
  const std::size_t choice = sample.random.next() % (keys.size() / kLetters);
  sample.write("{}\n", keys.substr(choice * kLetters, kLetters));
}

}  // namespace puzzlescope::y2015::day04
