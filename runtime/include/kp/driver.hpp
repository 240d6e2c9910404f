// The driver API's devices, contexts, memory, queues and events, in kp::driver.
#pragma once

#include <kp/driver_success.hpp>
#include <kp/host.hpp>

#if KP_DETAIL_HAS_TOOLKIT
namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace driver::detail {

template <auto Caller, class... Arguments>
DriverResult call_loaded(const char* symbol, Arguments... arguments) {
  static const auto function =
      kp::detail::find_function<DriverResult(Arguments...)>("libcuda.so.1", symbol);
  return function ? function(arguments...) : CUDA_ERROR_NO_DEVICE;
}

}  // namespace driver::detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#include <kp/backend/tables/driver_api_cuda.hpp>
#else
#include <kp/driver/contexts.hpp>
#include <kp/driver/devices.hpp>
#include <kp/driver/memory.hpp>
#include <kp/driver/queues.hpp>
#include <kp/driver/virtual_memory.hpp>
#endif
