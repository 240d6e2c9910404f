// Errors on a CPU. Even where work runs inside the call that queues it, its effects on the host's
// view (kernel output, a fault) appear only when the host waits, as they would on a GPU.
#pragma once

#include <kp/backend/embedding.hpp>
#include <kp/queue.hpp>

#include "../../../src/core.hpp"
#include "../../../src/tasks.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Prints "kp: " and the message, and aborts.
[[noreturn]] void fatal(const char* format, ...) __attribute__((format(__printf__, 1, 2)));

// A kernel has faulted. No more work runs until the device is reset.
void raise_fault(Error fault);
bool has_faulted();
void clear_fault();

// The fault, once the host has seen it, recorded as the last error. Calls start with this.
Error sticky_error();
// That, or else error_invalid_value unless `valid`.
Error require(bool valid, Error otherwise = error_invalid_value);
// That, or else error_invalid_resource_handle for a queue that does not exist.
Error check_queue(QueueHandle queue);

inline bool is_device(int number) { return number == 0 || (number == -1 && framework()); }

// Ends a wait: prints what kernels have printed, and reports a fault.
Error observe_work();

void flush_kernel_output();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
