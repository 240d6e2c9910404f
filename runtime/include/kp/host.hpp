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
#include <kp/buffer.hpp>
#include <kp/buffer_copy.hpp>
#include <kp/config.hpp>
#include <kp/copy.hpp>
#include <kp/debug.hpp>
#include <kp/device.hpp>
#include <kp/device_properties.hpp>
#include <kp/entry.hpp>
#include <kp/error.hpp>
#include <kp/event.hpp>
#include <kp/host_task.hpp>
#include <kp/kernel_handle.hpp>
#include <kp/managed_memory.hpp>
#include <kp/marks.hpp>
#include <kp/memory.hpp>
#include <kp/memory_cache.hpp>
#include <kp/occupancy.hpp>
#include <kp/owners.hpp>
#include <kp/pitched_buffer.hpp>
#include <kp/pitched_memory.hpp>
#include <kp/queue.hpp>
#include <kp/settings.hpp>
#include <kp/shift.hpp>
#include <kp/spin.hpp>
#include <kp/symbol.hpp>
#include <kp/texture_object.hpp>
#include <kp/vector_types.hpp>
}
