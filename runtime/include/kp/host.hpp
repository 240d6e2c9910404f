// Everything that a file may use without being compiled as a kernel unit. It stands for
// <cuda_runtime.h> and <cuda.h>, and a plain C++ compiler accepts it on every back end.
#pragma once

#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

// Like the toolkit's C headers, this one may be included under extern "C".
extern "C++" {
#include <kp/detail/version.h>
#include <kp/acc.hpp>
#include <kp/copy.hpp>
#include <kp/debug.hpp>
#include <kp/detail/config.hpp>
#include <kp/device.hpp>
#include <kp/device_properties.hpp>
#include <kp/error.hpp>
#include <kp/event.hpp>
#include <kp/host/settings.hpp>
#include <kp/host_task.hpp>
#include <kp/intrinsics/shift.hpp>
#include <kp/kernel/entry.hpp>
#include <kp/kernel/marks.hpp>
#include <kp/kernel_handle.hpp>
#include <kp/managed_memory.hpp>
#include <kp/math/vector_types.hpp>
#include <kp/memory.hpp>
#include <kp/occupancy.hpp>
#include <kp/owners/buffer.hpp>
#include <kp/owners/buffer_copy.hpp>
#include <kp/owners/memory_cache.hpp>
#include <kp/owners/pitched_buffer.hpp>
#include <kp/owners/queue_and_event.hpp>
#include <kp/pitched_memory.hpp>
#include <kp/queue.hpp>
#include <kp/spin.hpp>
#include <kp/symbol.hpp>
#include <kp/texture_object.hpp>
}
