#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace puzzlescope {

/// Items by least cost. A binary heap that picks the child without a branch, which is where
/// std::priority_queue loses its time on the short queues of a search.
class MinQueue {
 public:
  struct Entry {
    std::int64_t cost;
    int item;
  };

  bool empty() const { return heap_.empty(); }
  const std::vector<Entry>& entries() const { return heap_; }
  void push(std::int64_t cost, int item);
  Entry pop();

 private:
  void settle(std::size_t hole, Entry entry);

  std::vector<Entry> heap_;
};

}  // namespace puzzlescope
