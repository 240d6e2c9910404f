// Physical memory is a file that has no name, and a reservation is a mapping that allows no access.
#include <sys/mman.h>
#include <unistd.h>

#include <map>
#include <mutex>

#include <kp/backend/virtual_memory.hpp>
#include <kp/device.hpp>

#include "machine.hpp"
#include "memory.hpp"
#include "status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

using Ranges = std::map<char*, size_t>;

struct AddressSpace {
  std::mutex mutex;
  Ranges reserved, mapped;
  std::map<unsigned long long, size_t> physical;  // By the file's descriptor, plus one.
};

// Whether the ranges, which may adjoin, hold every byte.
bool cover(const Ranges& ranges, char* start, size_t bytes) {
  auto range = ranges.upper_bound(start);
  if (range == ranges.begin()) return false;
  char* reached = start;
  for (--range; range != ranges.end() && range->first <= reached && reached < start + bytes;
       ++range)
    reached = std::max(reached, range->first + range->second);
  return reached >= start + bytes;
}

bool meet(const Ranges& ranges, char* start, size_t bytes) {
  const auto next = ranges.lower_bound(start + bytes);
  return next != ranges.begin() && std::prev(next)->first + std::prev(next)->second > start;
}

// Mappings that adjoin are one range of device memory, since a copy may span them.
template <class Change>
void change_mappings(Ranges& mapped, const Change& change) {
  for (const auto& [start, bytes] : mapped) remove_device_range(start);
  change();
  for (auto range = mapped.begin(); range != mapped.end();) {
    char *const start = range->first, *end = start;
    for (; range != mapped.end() && range->first == end; ++range) end += range->second;
    add_device_range(start, end - start);
  }
}

void* map_nothing(void* start, size_t bytes, int flags) {
  return mmap(start, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | flags, -1, 0);
}

template <class Use>
Error with_addresses(const Use& use) {
  AddressSpace& space = immortal<AddressSpace>();
  const std::lock_guard lock(space.mutex);
  return use(space);
}

}  // namespace

Error reserve_addresses(void** start, size_t bytes, size_t alignment) {
  if (!device_facts().reaches_host_memory) return error_not_supported;
  void* found = map_nothing(*start, bytes, 0);
  if (found != MAP_FAILED && reinterpret_cast<uintptr_t>(found) % alignment != 0) {
    munmap(found, bytes);
    found = map_nothing(nullptr, bytes + alignment, 0);
    if (found != MAP_FAILED) {
      const size_t before = -reinterpret_cast<uintptr_t>(found) % alignment;
      if (before != 0) munmap(found, before);
      found = static_cast<char*>(found) + before;
      munmap(static_cast<char*>(found) + bytes, alignment - before);
    }
  }
  if (found == MAP_FAILED) return error_memory_allocation;
  return with_addresses([&](AddressSpace& space) {
    space.reserved[static_cast<char*>(*start = found)] = bytes;
    return success;
  });
}

Error release_addresses(void* start, size_t bytes) {
  return with_addresses([&](AddressSpace& space) {
    const auto found = space.reserved.find(static_cast<char*>(start));
    if (found == space.reserved.end() || found->second != bytes ||
        meet(space.mapped, found->first, bytes))
      return error_invalid_value;
    space.reserved.erase(found);
    munmap(start, bytes);
    return success;
  });
}

Error create_physical_memory(unsigned long long* handle, size_t bytes, int) {
  const int file =
      bytes > machine().total_memory ? -1 : memfd_create("kp-device-memory", MFD_CLOEXEC);
  if (file < 0) return error_memory_allocation;
  if (ftruncate(file, static_cast<off_t>(bytes)) != 0) {
    close(file);
    return error_memory_allocation;
  }
  return with_addresses([&](AddressSpace& space) {
    space.physical[*handle = file + 1ULL] = bytes;
    return success;
  });
}

Error release_physical_memory(unsigned long long handle) {
  return with_addresses([&](AddressSpace& space) {
    if (space.physical.erase(handle) == 0) return error_invalid_value;
    close(static_cast<int>(handle - 1));
    return success;
  });
}

Error map_memory(void* start, size_t bytes, unsigned long long handle) {
  return with_addresses([&, first = static_cast<char*>(start)](AddressSpace& space) {
    const auto memory = space.physical.find(handle);
    if (memory == space.physical.end() || memory->second < bytes ||
        !cover(space.reserved, first, bytes) || meet(space.mapped, first, bytes))
      return error_invalid_value;
    if (mmap(start, bytes, PROT_NONE, MAP_SHARED | MAP_FIXED, static_cast<int>(handle - 1), 0) ==
        MAP_FAILED)
      return error_memory_allocation;
    change_mappings(space.mapped, [&] { space.mapped[first] = bytes; });
    return success;
  });
}

// Only whole mappings can go. Queued work may still use them.
Error unmap_memory(void* start, size_t bytes) {
  if (const Error status = synchronize_device()) return status;
  return with_addresses([&, first = static_cast<char*>(start)](AddressSpace& space) {
    const auto begin = space.mapped.find(first), end = space.mapped.lower_bound(first + bytes);
    if (begin == space.mapped.end() || !cover(space.mapped, first, bytes) ||
        std::prev(end)->first + std::prev(end)->second != first + bytes)
      return error_invalid_value;
    change_mappings(space.mapped, [&] { space.mapped.erase(begin, end); });
    map_nothing(start, bytes, MAP_FIXED);
    return success;
  });
}

Error allow_access(void* start, size_t bytes, int device, unsigned access) {
  if (device != 0) return error_invalid_device;
  return with_addresses([&](AddressSpace& space) {
    const int protection = (access & 1 ? PROT_READ : 0) | (access & 2 ? PROT_WRITE : 0);
    return cover(space.mapped, static_cast<char*>(start), bytes) &&
                   mprotect(start, bytes, protection) == 0
               ? success
               : error_invalid_value;
  });
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
