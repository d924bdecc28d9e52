#include "grid/text_grid.hpp"
#include "support/solving.hpp"
#include "text/decode.hpp"
#include "text/strings.hpp"

namespace puzzlescope {
namespace {

using namespace std::string_view_literals;

std::string prepared(std::string_view bytes) { return std::string(PreparedText(bytes).view()); }

/// "LINE:COLUMN: message" from preparing and then reading a text.
std::string faultIn(std::string_view bytes, FunctionRef<void(std::string_view)> read) {
  std::optional<PreparedText> text;
  try {
    read(text.emplace(bytes).view());
    return "";
  } catch (InputError& error) {
    if (text) text->locate(error);
    return format("{}:{}: {}", error.line, error.column, error.message);
  }
}

std::string gridFault(std::string_view bytes) {
  return faultIn(bytes, [](std::string_view text) { parseGrid(text, kDigits, "a digit"); });
}

TEST(Format, WritesEveryKindOfValue) {
  const std::string word = "word";
  EXPECT_EQ(format("{} {} {} {} {}", -7, 'c', word, "view"sv, Point{3, -4}), "-7 c word view 3,-4");
  EXPECT_EQ(format("{}", ~UInt128{0}), "340282366920938463463374607431768211455");
  EXPECT_EQ(format("{}", INT64_MIN), "-9223372036854775808");
  EXPECT_EQ(format("{} {} {} {}", 0.0, 100.0, -2.5, 1.0 / 3), "0 100 -2.5 0.33");
  EXPECT_EQ(format("{b} {o} {x} {3} {{}", 5, 8, 255, 7), "101 10 ff 007 {}");
}

TEST(Format, AgreesInNumberAndMarksSecrets) {
  EXPECT_EQ(format("{} box{|es} {is|are}", 1), "1 box is");
  EXPECT_EQ(format("{} box{|es} {is|are}", 11), "11 boxes are");
  EXPECT_EQ(format("a {!}.", 5), "a \0015\002.");
}

TEST(PreparedText, TidiesEveryLengthAlike) {
  for (int size = 1; size < 100; ++size) {
    const std::string line(size, 'x');
    for (const char* ending : {"", "\n", " ", " \n", "\r\n", "\r\r\n", "\t\n", "\n\n", "\xA0\n"}) {
      ASSERT_EQ(prepared(line + ending), line + "\n");
    }
  }
}

TEST(PreparedText, KeepsWhatCarriesMeaning) {
  EXPECT_EQ(prepared("  a\r\n\r\n    b\tc\r\n"), "a\n\n  b c\n");
  EXPECT_EQ(prepared("\"à\"\n"), "\"à\"\n");
  EXPECT_EQ(prepared("~~~mul(1,2)"), "~~~mul(1,2)\n");
  EXPECT_EQ(prepared("~~~mul(1,2)\nx"), "~~~mul(1,2)\nx\n");
  EXPECT_EQ(prepared("\n  ```\n  a\n  ```\n"), "a\n");
}

TEST(PreparedText, DecodesUtf16OfEitherOrder) {
  EXPECT_EQ(decode("\xFF\xFE\x61\0\xE9\0"sv), "aé");
  EXPECT_EQ(decode("\xFE\xFF\0\x61\0\xE9"sv), "aé");
}

TEST(PreparedText, LocatesErrorsInTheTextAsGiven) {
  EXPECT_EQ(gridFault("\r\n```\r\n    123\r\n    1x3\r\n```\r\n"),
            "4:6: expected a digit, found \"x\"");
  EXPECT_EQ(gridFault("123\n12\n123"), "2:3: expected a row of 3 like the first, found one of 2");
  EXPECT_EQ(gridFault("1\n\n1"), "2:1: expected one grid, found a blank line in it");
  EXPECT_EQ(gridFault("1\r\n2\x07"), "2:2: found control character 7; this is not plain text");
}

TEST(PreparedText, NamesWhatIsNoInput) {
  EXPECT_EQ(gridFault(""), "1:1: the input is empty");
  EXPECT_EQ(gridFault("```\n```\n"), "1:1: the input is empty");
  EXPECT_NE(gridFault("Puzzle inputs differ by user.").find("log in"), std::string::npos);
  EXPECT_NE(gridFault("1\0\n\0"sv).find("byte-order mark"), std::string::npos);
}

TEST(PreparedText, RefusesPastTheLimits) {
  EXPECT_EQ(gridFault(std::string(kMaxInputBytes + 1, '1')),
            "1:1: the input is larger than the limit of 16 MiB");
  EXPECT_EQ(gridFault(std::string(kMaxCells + 1, '1')),
            "1:1: the grid passes the limit of 16000000 cells");
}

TEST(Scanner, SaysWhatItExpected) {
  const auto read = [](std::string_view text) {
    Scanner scanner(text);
    scanner.expect("Hit: ");
    scanner.integer(100);
    scanner.expect('\n');
  };
  EXPECT_EQ(faultIn("Hit: -0000000000000000000000100", read), "");
  EXPECT_EQ(faultIn("Hat: 1", read), "1:2: expected \"Hit: \", found \"a\"");
  EXPECT_EQ(faultIn("Hit: x", read), "1:6: expected a number, found \"x\"");
  EXPECT_EQ(faultIn("Hit: 1 2", read), "1:7: expected the end of the line, found a space");
  EXPECT_EQ(faultIn("Hit: 18446744073709551617", read),
            "1:6: expected a number of at most 100, found \"18446744073709551617\"");
}

TEST(Strings, CompareNumbersByValue) {
  const std::array rising{"-10", "-9", "0", "1.25", "1.5", "2", "2,9", "2,10", "10", "a9", "a10"};
  for (int i = 0; i + 1 < length(rising); ++i) {
    EXPECT_LT(compareNaturally(rising[i], rising[i + 1]), 0) << rising[i];
    EXPECT_GT(compareNaturally(rising[i + 1], rising[i]), 0) << rising[i];
  }
}

}  // namespace
}  // namespace puzzlescope
