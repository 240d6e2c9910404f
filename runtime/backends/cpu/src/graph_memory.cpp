#include "graph_memory.hpp"

#include <stdint.h>

#include <algorithm>
#include <mutex>
#include <unordered_map>

#include "queue.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

struct GraphHeap {
  // Memory is let go of under the lock, and its destructor takes that too.
  std::recursive_mutex mutex;
  std::unordered_map<void*, std::weak_ptr<GraphMemory>> existing;
  std::unordered_map<void*, std::shared_ptr<GraphMemory>> allocated;
  uint64_t bytes = 0;
  uint64_t peak_bytes = 0;
};

GraphHeap& heap() { return immortal<GraphHeap>(); }

}  // namespace

struct GraphMemory {
  GraphMemory(void* at, size_t size) : pointer(at), bytes(size) {}
  GraphMemory(const GraphMemory&) = delete;
  GraphMemory& operator=(const GraphMemory&) = delete;
  ~GraphMemory() {
    const std::lock_guard lock(heap().mutex);
    heap().bytes -= bytes;
    if (!is_alive(context)) return;
    heap().existing.erase(pointer);
    free_unused(pointer, memory_type_device);
  }

  void* const pointer;
  const size_t bytes;
  const unsigned long long context = current_context();
};

namespace {

void mark_allocated(const std::shared_ptr<GraphMemory>& memory) {
  const std::lock_guard lock(heap().mutex);
  heap().allocated[memory->pointer] = memory;
}

// The task keeps the memory for the work before it.
Error mark_freed(const std::shared_ptr<GraphMemory>& memory, QueueHandle queue) {
  std::shared_ptr<Lane> lane;
  if (const Error status = find_lane(queue, lane)) return status;
  {
    const std::lock_guard lock(heap().mutex);
    heap().allocated.erase(memory->pointer);
  }
  return queue_work(*lane, {}, [memory] {});
}

}  // namespace

Error make_allocation_node(NodeWork& work, void** pointer, size_t bytes) {
  if (const Error status = bytes == 0 ? require(false) : malloc_device(pointer, bytes))
    return status;
  const auto memory = std::make_shared<GraphMemory>(*pointer, bytes);
  const auto allocate = [memory](QueueHandle) {
    mark_allocated(memory);
    return success;
  };
  work = {node_allocation, allocate, memory};
  const std::lock_guard lock(heap().mutex);
  heap().existing[*pointer] = memory;
  heap().peak_bytes = std::max(heap().peak_bytes, heap().bytes += bytes);
  return success;
}

Error make_free_node(NodeWork& work, void* pointer) {
  const std::lock_guard lock(heap().mutex);
  const auto found = heap().existing.find(pointer);
  const auto memory = found == heap().existing.end() ? nullptr : found->second.lock();
  if (!memory) return require(false);
  work = {node_free, [memory](QueueHandle queue) { return mark_freed(memory, queue); }, memory};
  return success;
}

bool is_allocated(const GraphMemory& memory) {
  const std::lock_guard lock(heap().mutex);
  // After a device reset, the address may be another's.
  const auto found = heap().allocated.find(memory.pointer);
  return found != heap().allocated.end() && found->second.get() == &memory;
}

bool free_graph_memory(void* pointer, QueueHandle queue) {
  std::shared_ptr<GraphMemory> memory;
  {
    const std::lock_guard lock(heap().mutex);
    const auto found = heap().allocated.find(pointer);
    if (found == heap().allocated.end() || !is_alive(found->second->context)) return false;
    memory = found->second;
  }
  mark_freed(memory, queue);
  return true;
}

}  // namespace detail

using namespace detail;

Error get_graph_memory_attribute(int device, GraphMemoryAttribute attribute, void* value) {
  if (!value || attribute > graph_peak_reserved_bytes) return require(false);
  if (const Error status = require(device == 0, error_invalid_device)) return status;
  const std::lock_guard lock(heap().mutex);
  // Nothing is reserved beyond what graphs use.
  const bool is_peak = attribute == graph_peak_used_bytes || attribute == graph_peak_reserved_bytes;
  *static_cast<uint64_t*>(value) = is_peak ? heap().peak_bytes : heap().bytes;
  return success;
}

// Memory goes back as soon as no graph can use it, so there is never more to give.
Error trim_graph_memory(int device) { return require(device == 0, error_invalid_device); }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
