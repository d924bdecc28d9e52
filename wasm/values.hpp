#pragma once

#include <emscripten/val.h>

#include <string_view>
#include <vector>

#include "math/function_ref.hpp"
#include "math/lists.hpp"

namespace puzzlescope::wasm {

using emscripten::val;

/// Builds a plain JavaScript object, with one compiled setter for each kind of field.
class Object {
 public:
  Object& text(const char* key, std::string_view value);
  Object& number(const char* key, double value);
  Object& flag(const char* key, bool value);
  Object& field(const char* key, const val& value);

  operator val() const { return object_; }

 private:
  val object_ = val::object();
};

val toText(std::string_view text);

val makeArray(int count, FunctionRef<val(int)> element);

template <class List, class Convert>
val toArray(const List& list, Convert convert) {
  return makeArray(length(list), [&](int i) -> val { return convert(std::data(list)[i]); });
}

/// A typed array of its own: a view would go empty when memory grows.
template <class Number>
val toTypedArray(const Number* numbers, std::size_t count) {
  return val(emscripten::typed_memory_view(count, numbers)).template call<val>("slice");
}

}  // namespace puzzlescope::wasm
