// The driver API's statuses, which error checks take beside the runtime's.
#pragma once

#include <kp/error.hpp>

#if KP_DETAIL_HAS_TOOLKIT
#include <cuda.h>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// It keeps its type where calls of the driver API can be kept.
#if KP_DETAIL_HAS_TOOLKIT
using DriverResult = CUresult;
inline constexpr auto driver_success = CUDA_SUCCESS;

inline DriverResult get_driver_error_name(DriverResult result, const char** name) {
  return cuGetErrorName(result, name);
}

inline DriverResult get_driver_error_string(DriverResult result, const char** text) {
  return cuGetErrorString(result, text);
}
#else
// Not an Error, so that a function can be overloaded for both. They share their numbers.
enum DriverResult : int { driver_success };

constexpr bool operator==(Error error, DriverResult result) { return +error == +result; }
constexpr bool operator==(DriverResult result, Error error) { return error == result; }
constexpr bool operator!=(Error error, DriverResult result) { return !(error == result); }
constexpr bool operator!=(DriverResult result, Error error) { return !(error == result); }

inline DriverResult get_driver_error_name(DriverResult result, const char** name) {
  *name = result == driver_success ? "CUDA_SUCCESS" : get_error_name(static_cast<Error>(result));
  return driver_success;
}

inline DriverResult get_driver_error_string(DriverResult result, const char** text) {
  *text = get_error_string(static_cast<Error>(result));
  return driver_success;
}
#endif

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
