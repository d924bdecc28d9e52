#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

namespace puzzlescope {

/// Numbers distinct keys 0, 1, 2… in order of first sight. With a vector beside it, it is a hash
/// map that is compiled once for all puzzles.
template <class Key>
class KeyIndex {
 public:
  KeyIndex();
  ~KeyIndex();
  KeyIndex(KeyIndex&&) noexcept;
  KeyIndex& operator=(KeyIndex&&) noexcept;

  /// The key's number, which is the old size() when the key is new.
  int add(Key key);
  /// The key's number, or -1.
  int find(Key key) const;
  Key operator[](int number) const;
  int size() const;
  void reserve(int count);
  void clear();

 private:
  struct Keys;
  std::unique_ptr<Keys> keys_;
};

using NumberIndex = KeyIndex<std::uint64_t>;
/// Borrows the names' characters.
using NameIndex = KeyIndex<std::string_view>;

}  // namespace puzzlescope
