// Device, pinned and managed memory are all ordinary memory. The table of allocations exists so
// that wrong calls get CUDA's errors.
#include "memory.hpp"

#include <link.h>
#include <stdint.h>

#include <atomic>
#include <map>
#include <mutex>

#include <kp/acc.hpp>
#include <kp/managed_memory.hpp>
#include <kp/pitched_memory.hpp>

#include "../../../src/block_cache.hpp"
#include "graph_memory.hpp"
#include "heap.hpp"
#include "machine.hpp"
#include "observer.hpp"
#include "offload.hpp"
#include "status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

class MemoryTable {
 public:
  Error allocate(void** pointer, size_t bytes, MemoryType type, unsigned flags) {
    *pointer = nullptr;
    if (bytes == 0) return success;
    const std::lock_guard lock(mutex_);
    if (bytes > device_facts().total_memory - used_bytes_) return error_memory_allocation;
    const Chunk chunk =
        observer ? observer->take(heap_for(type), bytes, type) : heap_for(type).take(bytes);
    if (!chunk.start) return error_memory_allocation;
    entries_[key(chunk.start)] = {bytes, type, flags, chunk};
    used_bytes_ += bytes;
    note_size(bytes);
    *pointer = chunk.start;
    return success;
  }

  Error free(void* pointer, bool on_host) {
    if (!pointer) return success;
    const std::lock_guard lock(mutex_);
    const auto found = allocation_at(pointer, on_host);
    if (found == entries_.end()) {
      if (observer) observer->refuses(pointer, 0);
      return error_invalid_value;
    }
    give_back(found->second);
    entries_.erase(found);
    return success;
  }

  bool can_free(void* pointer, bool on_host) {
    const std::lock_guard lock(mutex_);
    return allocation_at(pointer, on_host) != entries_.end();
  }

  Error add_range(void* pointer, size_t bytes, MemoryType type, unsigned flags) {
    const std::lock_guard lock(mutex_);
    if (const auto found = overlapping(key(pointer), bytes); found != entries_.end()) {
      return found->second.chunk.start ? error_invalid_value : error_host_memory_already_registered;
    }
    entries_[key(pointer)] = {bytes, type, flags, {}};
    note_size(bytes);
    return success;
  }

  Error remove_range(void* pointer, MemoryType type) {
    const std::lock_guard lock(mutex_);
    const auto found = entries_.find(key(pointer));
    if (found == entries_.end() || found->second.chunk.start || found->second.type != type)
      return error_host_memory_not_registered;
    entries_.erase(found);
    return success;
  }

  Region find(const void* address) {
    const std::lock_guard lock(mutex_);
    const auto found = overlapping(key(address), 1);
    if (found == entries_.end()) return {};
    const Entry& entry = found->second;
    return {entry.type, entry.flags, found->first + entry.bytes - key(address), !entry.chunk.start};
  }

  size_t used_bytes() {
    const std::lock_guard lock(mutex_);
    return used_bytes_;
  }

  size_t largest() const { return largest_.load(std::memory_order_relaxed); }

  void clear() {
    const std::lock_guard lock(mutex_);
    for (const auto& [start, entry] : entries_) {
      if (entry.chunk.start) give_back(entry);
    }
    entries_.clear();
  }

 private:
  struct Entry {
    size_t bytes;
    MemoryType type;
    unsigned flags;
    Chunk chunk;  // Empty for the program's own memory, registered.
  };
  using Entries = std::map<uintptr_t, Entry>;

  static uintptr_t key(const void* address) { return reinterpret_cast<uintptr_t>(address); }

  Heap& heap_for(MemoryType type) {
    const MemoryType kind = KP_DETAIL_OFFLOADS ? type : memory_type_device;
    return heaps_.try_emplace(kind, kind).first->second;
  }

  void note_size(size_t bytes) {
    if (bytes > largest()) largest_.store(bytes, std::memory_order_relaxed);
  }

  Entries::iterator allocation_at(void* pointer, bool on_host) {
    const auto found = entries_.find(key(pointer));
    const bool matches = found != entries_.end() && found->second.chunk.start &&
                         (found->second.type == memory_type_host) == on_host;
    return matches ? found : entries_.end();
  }

  Entries::iterator overlapping(uintptr_t start, size_t bytes) {
    auto found = entries_.upper_bound(start + (bytes - 1));
    if (found == entries_.begin()) return entries_.end();
    --found;
    return found->first + found->second.bytes > start ? found : entries_.end();
  }

  void give_back(const Entry& entry) {
    if (entry.type == memory_type_managed) forget_advice(entry.chunk.start, entry.bytes);
    Heap& heap = heap_for(entry.type);
    observer ? observer->give_back(heap, entry.chunk) : heap.give_back(entry.chunk);
    used_bytes_ -= entry.bytes;
  }

  std::mutex mutex_;
  Entries entries_;
  std::map<MemoryType, Heap> heaps_;
  size_t used_bytes_ = 0;
  std::atomic<size_t> largest_{0};
};

MemoryTable& table() { return immortal<MemoryTable>(); }

Error allocate(void** pointer, size_t bytes, MemoryType type, unsigned flags = 0) {
  if (const Error status = require(pointer)) return status;
  if (table().allocate(pointer, bytes, type, flags) == success) return success;
  return record(give_up_cached_blocks() ? table().allocate(pointer, bytes, type, flags)
                                        : error_memory_allocation);
}

Error wait_and_free(void* pointer, bool on_host) {
  if (const Error status = pointer ? finish_work() : sticky_error()) return status;
  const QueueHandle queue = default_queue();
  if (!on_host && free_graph_memory(pointer, queue)) return success;
  if (observer && pointer && !on_host) observer->pool_takes_back(pointer);
  switch (on_host ? Returned::not_a_block : return_block(pointer, &queue)) {
    case Returned::taken_back: return success;
    case Returned::not_in_use: return record(error_invalid_value);
    default: return record(table().free(pointer, on_host));
  }
}

}  // namespace

// The sizes of a framework's arrays are unknown.
size_t largest_allocation() { return framework() ? mapped_bytes() : table().largest(); }

Region find_region(const void* address) { return table().find(address); }

void add_device_range(void* start, size_t bytes) {
  table().add_range(start, bytes, memory_type_device, 0);
}
void remove_device_range(void* start) { table().remove_range(start, memory_type_device); }

const void* end_of_allocation(const void* address) {
  const size_t left = find_region(address).bytes_left;
  return left == 0 ? nullptr : static_cast<const char*>(address) + left;
}

size_t static_bytes_left(const void* address, bool writable) {
  if constexpr (KP_DETAIL_OFFLOADS) return offload::find_variable(address).bytes_left;
  struct Search {
    uintptr_t address;
    size_t left = 0;
    bool read_only = false;
  } search = {reinterpret_cast<uintptr_t>(address)};
  const auto visit = [](dl_phdr_info* object, size_t, void* data) {
    Search& state = *static_cast<Search*>(data);
    for (int index = 0; index < object->dlpi_phnum; ++index) {
      const auto& segment = object->dlpi_phdr[index];
      const uintptr_t offset = state.address - (object->dlpi_addr + segment.p_vaddr);
      if (offset >= segment.p_memsz) continue;
      if (segment.p_type == PT_LOAD) state.left = segment.p_memsz - offset;
      state.read_only |= segment.p_type == PT_GNU_RELRO ||
                         (segment.p_type == PT_LOAD && !(segment.p_flags & PF_W));
    }
    return static_cast<int>(state.left != 0);
  };
  dl_iterate_phdr(visit, &search);
  return writable && search.read_only ? 0 : search.left;
}

Error locate_symbol(Symbol& symbol, Access access) {
  if constexpr (KP_DETAIL_OFFLOADS)
    return require(offload::locate_variable(symbol), error_invalid_symbol);
  return require(static_bytes_left(symbol.address, access == Access::write) != 0,
                 error_invalid_symbol);
}

void free_unused(void* pointer, MemoryType type) {
  table().free(pointer, type == memory_type_host);
}

bool is_device_allocation(void* pointer) { return table().can_free(pointer, false); }

void free_all_memory() { table().clear(); }

}  // namespace detail

using namespace detail;

Error malloc_device(void** pointer, size_t bytes) {
  if (!in_kernel()) return allocate(pointer, bytes, memory_type_device);
  // A kernel's allocations are those of its malloc, as in CUDA.
  *pointer = std::malloc(bytes);
  return *pointer || bytes == 0 ? success : record(error_memory_allocation);
}

Error free_device(void* pointer) {
  if (!in_kernel()) return wait_and_free(pointer, false);
  std::free(pointer);
  return success;
}

Error malloc_pitched(void** pointer, size_t* pitch, size_t width, size_t height) {
  constexpr size_t pitch_alignment = 512;
  if (const Error status = require(pitch)) return status;
  *pitch = round_up(width, pitch_alignment);
  size_t bytes = 0;
  if (*pitch < width || __builtin_mul_overflow(*pitch, height, &bytes)) bytes = SIZE_MAX;
  return malloc_device(pointer, bytes);
}

Error malloc_host_with_flags(void** pointer, size_t bytes, unsigned flags) {
  constexpr unsigned known = host_alloc_portable | host_alloc_mapped | host_alloc_write_combined;
  if (const Error status = require((flags & ~known) == 0)) return status;
  return allocate(pointer, bytes, memory_type_host, flags);
}

Error free_host(void* pointer) { return wait_and_free(pointer, true); }

Error register_host(void* pointer, size_t bytes, unsigned flags) {
  constexpr unsigned known = host_register_portable | host_register_mapped |
                             host_register_io_memory | host_register_read_only;
  const bool in_range = bytes != 0 && bytes <= UINTPTR_MAX - reinterpret_cast<uintptr_t>(pointer);
  if (const Error status = require(pointer && in_range && (flags & ~known) == 0)) return status;
  return record(table().add_range(pointer, bytes, memory_type_host, flags));
}

Error unregister_host(void* pointer) {
  if (const Error status = pointer ? finish_work() : require(false)) return status;
  return record(table().remove_range(pointer, memory_type_host));
}

Error get_mapped_pointer(void** on_device, void* on_host, unsigned flags) {
  const MemoryType type = find_region(on_host).type;
  const bool mapped = type == memory_type_host || type == memory_type_managed;
  if (const Error status = require(on_device && flags == 0 && mapped)) return status;
  if (find_region(on_host).is_registered && !device_facts().reaches_host_memory)
    return record(error_not_supported);
  *on_device = on_host;
  return success;
}

Error get_host_flags(unsigned* flags, void* on_host) {
  const Region region = find_region(on_host);
  if (const Error status = require(flags && region.type == memory_type_host)) return status;
  // With one address space, all pinned memory is mapped.
  *flags = region.flags | host_alloc_mapped;
  return success;
}

Error get_memory_info(size_t* free_bytes, size_t* total_bytes) {
  if (const Error status = sticky_error()) return status;
  const size_t used = table().used_bytes(), available = device_facts().available_memory;
  if (free_bytes) *free_bytes = used < available ? available - used : 0;
  if (total_bytes) *total_bytes = device_facts().total_memory;
  return success;
}

Error get_pointer_attributes(PointerAttributes* attributes, const void* pointer) {
  if (const Error status = require(attributes)) return status;
  const MemoryType type = find_region(pointer).type;
  const bool known = type != memory_type_unregistered;
  void* address = const_cast<void*>(pointer);
  *attributes = {type, known ? 0 : invalid_device_id, known ? address : nullptr,
                 type == memory_type_device ? nullptr : address};
  return success;
}

Error malloc_managed(void** pointer, size_t bytes, unsigned flags) {
  if (const Error status = require(flags == attach_global || flags == attach_host)) return status;
  return allocate(pointer, bytes, memory_type_managed);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
