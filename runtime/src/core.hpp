// What the shared core and a back end's core need from each other.
#pragma once

#include <stddef.h>

#include <kp/backend/kernel_info.hpp>
#include <kp/detail/architecture.hpp>
#include <kp/detail/entry_record.hpp>
#include <kp/device_properties.hpp>
#include <kp/error.hpp>
#include <kp/event.hpp>
#include <kp/kernel_handle.hpp>
#include <kp/memory.hpp>
#include <kp/symbol.hpp>
#include <kp/workdiv.hpp>

#include "last_error.hpp"
#include "sizes.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Shared: the kernel behind an entry function, or null.
KernelInfo* find_kernel(const void* entry);

// Fills in the properties that are not attributes.
Error describe_device(DeviceProperties& properties, int device);

enum class Access { read, write };

// Replaces the host's address of a variable with the device's, and gives it a size.
Error locate_symbol(Symbol& symbol, Access access);

// Launches an address that is no entry function. On a GPU it may be an untranslated kernel.
Error launch_foreign(const void* kernel, const WorkDiv& workdiv, void** arguments,
                     QueueHandle queue);
// Whether a launch in CUDA's own syntax is waiting, whose configuration it then gives.
bool take_foreign_configuration(WorkDiv& workdiv, QueueHandle& queue);

inline bool is_built_in(QueueHandle queue) {
  return !queue || queue == legacy_queue || queue == per_thread_queue;
}

// Names the current device since its last reset.
unsigned long long current_context();
// False once that device is reset or the native runtime has shut down.
bool is_alive(unsigned long long context);

// Waits for the current device, and reports a fault but no host task's error.
Error finish_work();

// Shared: device, pinned or managed memory.
Error allocate_of_type(void** pointer, size_t bytes, MemoryType type);

// False for an observer, which must see each buffer come and go.
inline bool caches_buffers = true;

// For the block cache. None of these waits for queued work, unless the native call does.
void free_unused(void* pointer, MemoryType type);
void mark_use(EventHandle& event, QueueHandle queue, unsigned long long context);
bool has_completed(EventHandle event);

// State that static destructors and exit handlers may still use, so it is never destroyed.
template <class T>
T& immortal() {
  static T* const object = new T();
  return *object;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
