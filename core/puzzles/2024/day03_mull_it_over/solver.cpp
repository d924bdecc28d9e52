// Every instruction holds a 'u' (mul) or starts with a 'd' (do, don't), and the junk hardly ever
// does. A vector scan lists those places first, and each is then read without a branch on its
// digits.

#include "solver.hpp"

#include <algorithm>
#include <array>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "text/byte_masks.hpp"

namespace puzzlescope::y2024::day03 {
namespace {

constexpr int kChunk = 4096;
/// So many places a block are written whether it has them or not, which spares a branch.
constexpr int kUsualPerBlock = 5;

/// Lists the offsets of the telltale letters among `size` bytes, and gives their number.
int findLetters(const char* text, int size, int* offsets) {
  int* end = offsets;
  for (int block = 0; block < size; block += 64) {
    std::uint64_t bits = maskWhere(text + block, [](const char* at) {
      return hn::Or(hn::Eq(loadBytes(at), repeatByte('u')), hn::Eq(loadBytes(at), repeatByte('d')));
    });
    int* next = end;
    end += std::popcount(bits);
    do {
      for (int i = 0; i < kUsualPerBlock; ++i, bits &= bits - 1) {
        *next++ = block + std::countr_zero(bits);
      }
    } while (bits != 0);
  }
  return static_cast<int>(end - offsets);
}

}  // namespace

void solve(Job& job) {
  std::int64_t all = 0;
  std::int64_t enabledOnly = 0;
  int enabled = -1;
  std::array<int, kChunk + kUsualPerBlock> offsets;
  for (int start = 0; start < length(job.text); start += kChunk) {
    const char* const chunk = job.text.data() + start;
    const int count =
        findLetters(chunk, std::min(kChunk, length(job.text) - start), offsets.data());
    for (int i = 0; i < count; ++i) {
      const char* const at = chunk + offsets[i];
      if (startsWith(at - 1, kMul)) {
        const Factors factors = readFactors(at + 3);
        const int product = factors.left * factors.right;
        all += product;
        enabledOnly += product & enabled;
      } else {
        enabled = (enabled | (startsWith(at, kDo) ? -1 : 0)) & (startsWith(at, kDont) ? 0 : -1);
      }
    }
  }
  job.answer(1, all);
  job.answer(2, enabledOnly);
}

}  // namespace puzzlescope::y2024::day03
