#include "math/key_index.hpp"

#include <ankerl/unordered_dense.h>

namespace puzzlescope {

// The set keeps its keys in order of insertion, so a key's position is its number.
template <class Key>
struct KeyIndex<Key>::Keys : ankerl::unordered_dense::set<Key> {};

template <class Key>
KeyIndex<Key>::KeyIndex() : keys_(std::make_unique<Keys>()) {}
template <class Key>
KeyIndex<Key>::~KeyIndex() = default;
template <class Key>
KeyIndex<Key>::KeyIndex(KeyIndex&&) noexcept = default;
template <class Key>
KeyIndex<Key>& KeyIndex<Key>::operator=(KeyIndex&&) noexcept = default;

template <class Key>
int KeyIndex<Key>::add(Key key) {
  const auto found = keys_->insert(key).first;
  return static_cast<int>(found - keys_->begin());
}

template <class Key>
int KeyIndex<Key>::find(Key key) const {
  const auto found = keys_->find(key);
  return found == keys_->end() ? -1 : static_cast<int>(found - keys_->begin());
}

template <class Key>
Key KeyIndex<Key>::operator[](int number) const {
  return keys_->values()[number];
}

template <class Key>
int KeyIndex<Key>::size() const {
  return static_cast<int>(keys_->size());
}

template <class Key>
void KeyIndex<Key>::reserve(int count) {
  keys_->reserve(count);
}

template <class Key>
void KeyIndex<Key>::clear() {
  keys_->clear();
}

template class KeyIndex<std::uint64_t>;
template class KeyIndex<std::string_view>;

}  // namespace puzzlescope
