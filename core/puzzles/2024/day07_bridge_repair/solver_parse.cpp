#include "solver.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day07 {

[[gnu::cold]] Equations::Equations(std::string_view text) {
  Scanner in(text);
  starts_.push_back(0);
  while (!in.atEnd()) {
    numbers_.push_back(in.natural());
    in.expect(": ");
    do {
      numbers_.push_back(in.natural());
    } while (in.accept(' '));
    in.expect('\n');
    starts_.push_back(length(numbers_));
  }
}

}  // namespace puzzlescope::y2024::day07
