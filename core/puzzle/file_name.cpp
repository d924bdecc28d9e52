#include "puzzle/file_name.hpp"

#include <string>

#include "text/scanner.hpp"
#include "text/strings.hpp"

namespace puzzlescope {

NamedDate dateInFileName(std::string_view path) {
  const std::string name = lowercase(path);
  NamedDate date;
  bool dayIsLabelled = false;
  for (std::size_t start = 0, end = 0; start < name.size(); start = end + 1) {
    end = std::min(name.find_first_not_of("0123456789", start), name.size());
    if (end == start || end - start > 4) continue;
    const std::string_view digits = std::string_view(name).substr(start, end - start);
    const int number = static_cast<int>(toInteger(digits).value_or(0));
    if (number >= 2015 && number < 2100) {
      date.year = number;
      if (!dayIsLabelled) date.day = 0;
      continue;
    }
    if (digits.size() > 2 || number < 1 || number > 25 || kLetters.contains(name[end])) continue;
    std::size_t wordStart = start;
    const std::size_t wordEnd =
        start > 0 && name[start - 1] != '/' && !kLetters.contains(name[start - 1]) ? --wordStart
                                                                                   : start;
    while (wordStart > 0 && kLetters.contains(name[wordStart - 1])) --wordStart;
    const std::string_view word = std::string_view(name).substr(wordStart, wordEnd - wordStart);
    if (word.ends_with("day") || word == "d") {
      date.day = number;
      dayIsLabelled = true;
    } else if (date.day == 0 && (word.empty() || (word == "input" && digits.size() == 2))) {
      // Any other word, as in test1 or part2, numbers something else.
      date.day = number;
    }
  }
  return date;
}

}  // namespace puzzlescope
