// Output, assertions and clocks for code that may run in a kernel. On the host each is the C
// library's own, and trap() aborts.
//
//   KP_ASSERT(condition)      prints, ends the kernel and leaves the sticky error_assert
//   KP_DEVICE_ASSERT(...)     the same, but KP_DEVICE_NDEBUG turns it off, and not NDEBUG
//   trap()                    ends the kernel and leaves the sticky error_launch_failure
//   printf(format, ...)       appears when the host next waits for the device
//   clock(), clock64()        count at the device's clockRate
#pragma once

#include <assert.h>
#include <stdio.h>
#include <time.h>

// A fortified C library may define it as a macro, which would break kp::printf.
#undef printf

#include <kp/backend/debug.hpp>
#include <kp/detail/device_assert.hpp>
