// How the CPU back ends run kernels. A change applies from the next launch. The GPU back ends
// accept and ignore it, and report 0.
#pragma once

#include <stddef.h>

#include <kp/error.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// The OS threads that share a launch. It starts as KP_NUM_THREADS, and is always 1 on serial.
int get_thread_count();
Error set_thread_count(int count);

// The stack of each thread of a kernel that can wait. It starts as KP_FIBER_STACK_SIZE.
size_t get_fiber_stack_size();
Error set_fiber_stack_size(size_t bytes);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
