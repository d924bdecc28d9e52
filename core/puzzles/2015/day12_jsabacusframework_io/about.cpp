#include "puzzle/puzzle.hpp"
#include "solver.hpp"
#include "text/input_error.hpp"

namespace puzzlescope::y2015::day12 {

extern const About kAbout{
    .title = "JSAbacusFramework.io",
    .summary =
        "Add up every number in a JSON document. Then do it again, leaving out each object that "
        "has a value of \"red\", along with everything inside it.",
    .trickyCases = {
        {"Red in an array", "Only an object's own value counts, not one in an array inside it.",
         R"({"a":[4,"red",-1],"b":{"c":{"d":"red","e":50},"f":7}})"
         "\n"},
        {"Red comes last", "Numbers read before the \"red\" go too.",
         R"([10,{"a":[20,{"b":30}],"c":40,"d":"red"}])"
         "\n"},
        {"Not quite red", "Neither a key nor a longer word counts.",
         R"([{"red":8},{"a":"redder","b":9},{"a":"red","b":-3}])"
         "\n"},
        {"Brackets in strings", "Text in a string is not structure, nor a number.",
         R"({"a":"}],\"red\"","b":"12","c":6})"
         "\n"},
    }};

Fit judgeFit(std::string_view text) {
  // A lone number or string is JSON too, but far likelier another day's input.
  if (text[0] != '[' && text[0] != '{') failExpecting(text.data(), "[ or {");
  addUp(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day12
