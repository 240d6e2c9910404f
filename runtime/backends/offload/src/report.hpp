#pragma once

#include <kp/debug.hpp>

#include "../../cpu/src/offload.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Its address stands for the report among the variables.
extern const char report_name;

Report& shared_report();
// After a kernel: keeps its output until the host waits, and raises its fault.
void read_report();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
