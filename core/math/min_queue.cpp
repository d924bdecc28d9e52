#include "math/min_queue.hpp"

namespace puzzlescope {

void MinQueue::push(std::int64_t cost, int item) {
  heap_.emplace_back();
  settle(heap_.size() - 1, {cost, item});
}

MinQueue::Entry MinQueue::pop() {
  Entry* const heap = heap_.data();
  const Entry least = heap[0];
  const std::size_t last = heap_.size() - 1;
  // The last entry nearly always belongs near the bottom, so sink the hole all the way first.
  std::size_t hole = 0;
  for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
    child += heap[child + 1].cost < heap[child].cost ? 1 : 0;
    heap[hole] = heap[child];
    hole = child;
  }
  settle(hole, heap[last]);
  heap_.pop_back();
  return least;
}

void MinQueue::settle(std::size_t hole, Entry entry) {
  Entry* const heap = heap_.data();
  for (; hole > 0 && entry.cost < heap[(hole - 1) / 2].cost; hole = (hole - 1) / 2) {
    heap[hole] = heap[(hole - 1) / 2];
  }
  heap[hole] = entry;
}

}  // namespace puzzlescope
