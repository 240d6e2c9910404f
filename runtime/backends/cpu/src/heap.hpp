// Where device memory comes from. Callers lock.
//
// Real kernels read a little outside their allocations and discard the value, so every chunk has
// readable memory on each side, on a CPU a megabyte, and the heap keeps no data of its own there.
#pragma once

#include <stddef.h>

#include <deque>
#include <unordered_map>
#include <vector>

#include <kp/memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Aligned to 256 bytes. `bytes` is its size class, which may be more than was asked for.
struct Chunk {
  char* start = nullptr;
  size_t bytes = 0;
  char* mapping = nullptr;  // Null for a chunk of an arena.
};

class Heap {
 public:
  // The type matters only to a back end that offloads.
  explicit Heap(MemoryType type) : type_(type) {}

  // The start is null if the system has no room.
  Chunk take(size_t bytes);
  void give_back(const Chunk& chunk);

 private:
  Chunk take_small(size_t bytes);
  Chunk take_large(size_t bytes);
  void trim_to(size_t bytes);

  const MemoryType type_;
  char* arena_next_ = nullptr;
  size_t arena_left_ = 0;
  std::unordered_map<size_t, std::vector<char*>> free_small_;
  // Kept mapped, oldest first: faulting pages in again costs more than most kernels.
  std::deque<Chunk> free_large_;
  size_t free_large_bytes_ = 0;
  unsigned large_count_ = 0;
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
