// Gives a unit's device code the address of the report. <kp/backend/unit.hpp> includes this.
#pragma once

#include <kp/debug.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Its address stands for the report, as a variable's does for its storage.
extern const char report_name;

KP_DETAIL_POINTER(kp_report, report_name, report);

static inline Report* device_report() {
  return static_cast<Report*>(KP_DETAIL_VALUE_OF(kp_report));
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
