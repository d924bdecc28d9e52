#include "text/input_error.hpp"

#include "text/strings.hpp"

namespace puzzlescope {
namespace {

std::string describe(const char* at) {
  if (*at == '\0') return "the end of the input";
  if (*at == '\n') return at[-1] == '\n' ? "a blank line" : "the end of the line";
  if (*at == ' ') return "a space";
  if ((*at & 0x80) != 0) return "a character that is not ASCII";
  return inQuotes({at, 1});
}

}  // namespace

void failWith(const char* at, const std::string& message) {
  InputError error;
  error.message = message;
  error.at = at;
  throw std::move(error);
}

void failExpecting(const char* at, std::string_view expected) {
  failWith(at, format("expected {}, found {}", expected, describe(at)));
}

}  // namespace puzzlescope
