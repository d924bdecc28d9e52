#include "text/number_column.hpp"

#include "math/lists.hpp"
#include "text/scanner.hpp"

namespace puzzlescope {

std::vector<int> parseColumn(std::string_view text, int least, int most, int mostLines) {
  std::vector<int> numbers;
  numbers.reserve(32);
  for (Scanner in(text); !in.atEnd(); in.expect('\n')) {
    const char* const line = in.position();
    if (length(numbers) == mostLines) fail(line, "there may be at most {} numbers", mostLines);
    numbers.push_back(in.smallNatural(most));
    if (numbers.back() < least) fail(line, "each number must be at least {}", least);
  }
  return numbers;
}

}  // namespace puzzlescope
