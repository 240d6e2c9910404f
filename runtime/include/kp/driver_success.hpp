// The driver API's statuses, which error checks take beside the runtime's.
#pragma once

#include <kp/error.hpp>

#if KP_DETAIL_HAS_TOOLKIT
#include <cuda.h>

#include <kp/backend/driver_library.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

#if KP_DETAIL_HAS_TOOLKIT
using DriverResult = CUresult;
inline constexpr auto driver_success = CUDA_SUCCESS;

namespace detail {

// With no driver, the runtime has words for the same number.
inline DriverResult describe_result(const char* symbol, const char* (*fallback)(Error),
                                    DriverResult result, const char** text) {
  if (const auto function =
          find_function<DriverResult(DriverResult, const char**)>("libcuda.so.1", symbol))
    return function(result, text);
  *text = fallback(static_cast<Error>(result));
  return driver_success;
}

}  // namespace detail

inline DriverResult get_driver_error_name(DriverResult result, const char** name) {
  return detail::describe_result("cuGetErrorName", get_error_name, result, name);
}

inline DriverResult get_driver_error_string(DriverResult result, const char** text) {
  return detail::describe_result("cuGetErrorString", get_error_string, result, text);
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
