// Decides whether an access is allowed, where a glance at `watch` has not.
#include <sys/mman.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "../../backends/cpu/src/memory.hpp"
#include "../../backends/cpu/src/observer.hpp"
#include "../../src/core.hpp"
#include "arena.hpp"
#include "places.hpp"
#include "report.hpp"
#include "running.hpp"
#include "sanitizer.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {
namespace {

using Owner = Place::Owner;

constexpr uintptr_t page = 4096;
constexpr signed char freed_heap_shadow = -3;

struct Findings {
  std::mutex mutex;
  std::map<uintptr_t, size_t> kernel_heap;
  std::set<const void*> excused_sites;
};

Findings& findings() { return immortal<Findings>(); }

Window kernel_allocation_at(uintptr_t address) {
  const std::lock_guard lock(findings().mutex);
  auto found = findings().kernel_heap.upper_bound(address);
  if (found == findings().kernel_heap.begin()) return {};
  --found;
  const Window bytes = {found->first, found->second};
  return bytes.holds(address) ? bytes : Window{};
}

const void*& recent_excuse(const void* site) {
  static __thread const void* sites[251];
  return sites[number_of(site) % std::size(sites)];
}

// Libraries do the device's work in host code, and the core does the host's in kernels. Only the
// debugging information tells their code from the program's, so each site is judged once.
template <class Judge>
bool is_excused(const Access& access, const Judge& judge) {
  const void*& slot = recent_excuse(access.site);
  if (slot == access.site) return true;
  const Pause pause;
  const std::lock_guard lock(findings().mutex);
  if (findings().excused_sites.count(access.site) == 0) {
    if (!judge(places_of(trace_of(access)))) return false;
    findings().excused_sites.insert(access.site);
  }
  slot = access.site;
  return true;
}

bool is_in_core(const std::vector<Place>& places) {
  for (const Place& place : places)
    if (place.owner != Owner::system) return place.owner == Owner::core;
  return true;
}

bool is_in_library(const std::vector<Place>& places) {
  return is_in_core(places) || std::any_of(places.begin(), places.end(), [](const Place& place) {
           return place.owner == Owner::library;
         });
}

const Module* module_at(uintptr_t address) {
  for (const Module& module : modules())
    if (module.start <= address && address < module.end) return &module;
  return nullptr;
}

const Variable* variable_at(const Module& module, uintptr_t address) {
  const auto above =
      std::partition_point(module.statics.begin(), module.statics.end(),
                           [&](const Variable& one) { return one.start <= address; });
  const bool is_within =
      above != module.statics.begin() && address - above[-1].start < above[-1].bytes;
  return is_within ? &above[-1] : nullptr;
}

const Variable* nearest_device_variable(const Module& module, uintptr_t address) {
  const auto distance = [&](const Variable& variable) {
    return address < variable.start ? variable.start - address
                                    : address - variable.start - variable.bytes;
  };
  const Variable* nearest = nullptr;
  for (const Variable& variable : module.statics)
    if (variable.is_on_device && variable.bytes != 0 &&
        (!nearest || distance(variable) < distance(*nearest)))
      nearest = &variable;
  return nearest;
}

// The first byte of the access that is not valid, or 0.
uintptr_t first_invalid(const Access& access) {
  const bool is_small = access.bytes <= 8 && access.address % 8 + access.bytes <= 8;
  if (is_small && watch.open.holds(access.address) && is_addressable(access.address, access.bytes))
    return 0;
  if (arena().whole().holds(access.address) && !arena().in_use().holds(access.address))
    return access.address;
  return number_of(__asan_region_is_poisoned(pointer_to(access.address), access.bytes));
}

std::string by_whom() { return watch.running ? "" : " by host code"; }

std::string position_in(const Arena::Allocation& allocation, uintptr_t address) {
  return format("offset %td of an allocation of %zu bytes",
                static_cast<ptrdiff_t>(address - allocation.bytes.start), allocation.bytes.bytes);
}

bool is_mapped(uintptr_t address) {
  unsigned char is_resident = 0;
  return mincore(pointer_to(address / page * page), 1, &is_resident) == 0;
}

[[noreturn]] void report_invalid(const Access& access, uintptr_t invalid) {
  const Pause pause;
  const Trace trace = trace_of(access);
  const std::string what = access_text(access);
  explain_invalid(invalid, what, trace);
  if (!is_mapped(invalid))
    Message(trace, "out-of-bounds " + what + by_whom() +
                       (invalid < page ? " through a null pointer"
                                       : format(" at %p, where nothing is", pointer_to(invalid))))
        .stop();
  const bool is_freed = shadow_of(invalid) == freed_heap_shadow;
  Message(trace, (is_freed ? "use after free: " : "out-of-bounds ") + what + by_whom() +
                     " in memory from malloc or new")
      .stop();
}

[[noreturn]] void report_host_pointer(const Access& access, const std::string& target) {
  const Pause pause;
  if (!is_mapped(access.address)) report_invalid(access, access.address);
  Message(trace_of(access), "host pointer in a kernel: " + access_text(access) + " in " + target)
      .stop();
}

bool is_passed(const Running& running, Window variable) {
  const auto* words = reinterpret_cast<const uintptr_t*>(pointer_to(running.arguments.start));
  const size_t count = running.arguments.bytes / sizeof *words;
  return std::any_of(words, words + count, [&](uintptr_t word) { return variable.holds(word); });
}

// The range round the address that the kernel may use, or an empty one for host memory.
Window allowance(const Running& running, const Access& access) {
  const uintptr_t address = access.address;
  if (const Module* module = module_at(address)) {
    // Device code has tables and static locals too, so a variable that is not known to be the
    // device's is the host's only if the host passed it.
    const Variable* variable = variable_at(*module, address);
    if (!variable) return {address, access.bytes};
    const Window bytes = {variable->start, variable->bytes};
    if (variable->is_on_device || !is_passed(running, bytes) ||
        find_region(pointer_to(address)).type == memory_type_host)
      return bytes;
    report_host_pointer(access, "the host's variable '" + variable->name() + "'");
  }
  if (const Window storage = running.shared.storage_at(address); storage.bytes != 0) return storage;
  if (const Window bytes = kernel_allocation_at(address); bytes.bytes != 0) return bytes;
  if (const Region region = find_region(pointer_to(address)); region.type == memory_type_host)
    return {address, region.bytes_left};
  return {address, static_bytes_left(pointer_to(address), false) != 0 ? access.bytes : 0};
}

void examine_in_kernel(Running& running, const Access& access) {
  const uintptr_t address = access.address;
  if (running.arguments.holds(address) ||
      address - number_of(&thread_state) < sizeof thread_state ||
      address - number_of(thread_state.ambient) < (thread_state.ambient ? sizeof(Acc) : 0))
    return;
  if (address < page) report_invalid(access, address);
  if (const uintptr_t invalid = first_invalid(access)) report_invalid(access, invalid);
  if ((access.manner & (writing | by_atomic)) == writing) watch.last_store = access.site;
  if (watch.shared.holds(address) ||
      (!watch.open.holds(address) && running.races.select_area(address)))
    return running.races.access(access);
  if (access.manner & (by_atomic | by_volatile)) running.races.signal(access.manner);
  if (watch.open.holds(address)) return;
  if (arena().whole().holds(address)) {
    watch.open = arena().in_use();
    return;
  }
  // A library's kernels work on host memory, and so does the copy constructor of an argument.
  if (!running.note || running.note->is_from_library || !running.note->kernel.copies_as_bytes ||
      recent_excuse(access.site) == access.site)
    return;
  for (const Window& range : running.allowed)
    if (range.holds(address)) return;
  const Pause pause;
  if (const Window range = allowance(running, access); range.bytes != 0)
    running.allowed[running.allowed_count++ % std::size(running.allowed)] = range;
  else if (!is_excused(access, is_in_core))
    report_host_pointer(access, "host memory that is neither managed nor pinned");
}

void examine_on_host(const Access& access) {
  const Window device = arena().device_half();
  watch.open = {device.end(), -device.bytes};
  if (const uintptr_t invalid = first_invalid(access)) report_invalid(access, invalid);
  if (!device.holds(access.address) || is_excused(access, is_in_library)) return;
  const Pause pause;
  const Arena::Allocation allocation = *arena().nearest(access.address);
  Message(trace_of(access), "host access to device memory: " + access_text(access) + " at " +
                                position_in(allocation, access.address))
      .note(allocation.allocated_at, "it was allocated here")
      .stop();
}

}  // namespace

void note_kernel_allocation(Window bytes) {
  const std::lock_guard lock(findings().mutex);
  auto& heap = findings().kernel_heap;
  heap.erase(heap.lower_bound(bytes.start), heap.lower_bound(bytes.end()));
  heap[bytes.start] = bytes.bytes;
}

void explain_invalid(uintptr_t address, const std::string& access, const Trace& trace) {
  if (const auto allocation = arena().nearest(address)) {
    const bool is_stale = !allocation->is_live && allocation->bytes.holds(address);
    Message message(trace, (is_stale ? "use after free: " : "out-of-bounds ") + access + by_whom() +
                               " in " + allocation->kind() + " memory, at " +
                               position_in(*allocation, address));
    if (is_stale && allocation->freed_at.size != 0)
      message.note(allocation->freed_at, "it was freed here");
    message.note(allocation->allocated_at, "it was allocated here").stop();
  }
  if (watch.running && watch.running->shared.storage_at(address).bytes != 0)
    Message(trace, "out-of-bounds " + access + " in shared memory, at " +
                       watch.running->shared.position_of(address))
        .stop();
  const Module* module = module_at(address);
  if (const Variable* variable = module ? nearest_device_variable(*module, address) : nullptr)
    Message(trace, "out-of-bounds " + access + by_whom() +
                       format(" in device memory, at offset %td of '%s', which has %zu bytes",
                              static_cast<ptrdiff_t>(address - variable->start),
                              variable->name().c_str(), variable->bytes))
        .stop();
}

void examine(uintptr_t address, size_t bytes, unsigned manner, const void* site) {
  if (watch.pauses != 0 || !observer) return;
  if (watch.running) return examine_in_kernel(*watch.running, {address, bytes, manner, site});
  size_t scale = 0;
  if (watch.open.bytes == 0) __asan_get_shadow_mapping(&scale, &watch.shadow);
  examine_on_host({address, bytes, manner, site});
}

template <size_t Bytes, unsigned How>
void examine_shared(uintptr_t address, const void* site) {
  if (!is_addressable(address, Bytes) || address % Bytes != 0)
    return examine(address, Bytes, How, site);
  if (How == writing) watch.last_store = site;
  watch.running->races.plain_access<Bytes, How>(address, site);
}

#define KP_INSTANTIATE(bytes)                                           \
  template void examine_shared<bytes, reading>(uintptr_t, const void*); \
  template void examine_shared<bytes, writing>(uintptr_t, const void*);
KP_INSTANTIATE(1)
KP_INSTANTIATE(2)
KP_INSTANTIATE(4)
KP_INSTANTIATE(8)
KP_INSTANTIATE(16)

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
