#include "values.hpp"

#include <string>

namespace puzzlescope::wasm {

Object& Object::text(const char* key, std::string_view value) { return field(key, toText(value)); }
Object& Object::number(const char* key, double value) { return field(key, val(value)); }
Object& Object::flag(const char* key, bool value) { return field(key, val(value)); }

Object& Object::field(const char* key, const val& value) {
  object_.set(val(key), value);
  return *this;
}

val toText(std::string_view text) { return val(std::string(text)); }

val makeArray(int count, FunctionRef<val(int)> element) {
  val array = val::array();
  for (int i = 0; i < count; ++i) array.set(i, element(i));
  return array;
}

}  // namespace puzzlescope::wasm
