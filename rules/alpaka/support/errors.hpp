// alpaka throws where CUDA returns a status. These calls return CUDA's, and keep its last error.
namespace kpa {
inline namespace KPA_NAMESPACE {

// clang-format off
#define KPA_DETAIL_ERRORS(X)                                                                       \
  X(success, 0, Success, "no error")                                                               \
  X(error_invalid_value, 1, ErrorInvalidValue, "invalid argument")                                 \
  X(error_memory_allocation, 2, ErrorMemoryAllocation, "out of memory")                            \
  X(error_initialization_error, 3, ErrorInitializationError, "initialization error")               \
  X(error_runtime_unloading, 4, ErrorCudartUnloading, "driver shutting down")                      \
  X(error_invalid_configuration, 9, ErrorInvalidConfiguration, "invalid configuration argument")   \
  X(error_invalid_pitch_value, 12, ErrorInvalidPitchValue, "invalid pitch argument")               \
  X(error_invalid_symbol, 13, ErrorInvalidSymbol, "invalid device symbol")                         \
  X(error_invalid_device_pointer, 17, ErrorInvalidDevicePointer, "invalid device pointer")         \
  X(error_invalid_memcpy_direction, 21, ErrorInvalidMemcpyDirection,                               \
    "invalid copy direction for memcpy")                                                           \
  X(error_insufficient_driver, 35, ErrorInsufficientDriver,                                        \
    "CUDA driver version is insufficient for CUDA runtime version")                                \
  X(error_missing_configuration, 52, ErrorMissingConfiguration,                                    \
    "__global__ function call is not configured")                                                  \
  X(error_invalid_device_function, 98, ErrorInvalidDeviceFunction, "invalid device function")      \
  X(error_no_device, 100, ErrorNoDevice, "no CUDA-capable device is detected")                     \
  X(error_invalid_device, 101, ErrorInvalidDevice, "invalid device ordinal")                       \
  X(error_invalid_resource_handle, 400, ErrorInvalidResourceHandle, "invalid resource handle")     \
  X(error_not_ready, 600, ErrorNotReady, "device not ready")                                       \
  X(error_illegal_address, 700, ErrorIllegalAddress, "an illegal memory access was encountered")   \
  X(error_launch_out_of_resources, 701, ErrorLaunchOutOfResources,                                 \
    "too many resources requested for launch")                                                     \
  X(error_assert, 710, ErrorAssert, "device-side assert triggered")                                \
  X(error_host_memory_already_registered, 712, ErrorHostMemoryAlreadyRegistered,                   \
    "part or all of the requested memory range is already mapped")                                 \
  X(error_host_memory_not_registered, 713, ErrorHostMemoryNotRegistered,                           \
    "pointer does not correspond to a registered memory region")                                   \
  X(error_launch_failure, 719, ErrorLaunchFailure, "unspecified launch failure")                   \
  X(error_not_supported, 801, ErrorNotSupported, "operation not supported")                        \
  X(error_unknown, 999, ErrorUnknown, "unknown error")
// clang-format on

namespace types {
#define KPA_DETAIL_ENUMERATOR(name, value, cuda_name, text) name = value,
enum Error { KPA_DETAIL_ERRORS(KPA_DETAIL_ENUMERATOR) };
}  // namespace types

namespace detail {

inline std::pair<const char*, const char*> describe(Error error) {
#define KPA_DETAIL_CASE(name, value, cuda_name, text) \
  case name: return {"cuda" #cuda_name, text};
  switch (error) { KPA_DETAIL_ERRORS(KPA_DETAIL_CASE) }
  return {"unrecognized error code", "unrecognized error code"};
}

inline thread_local Error last_error = success;

// Once a kernel has failed, every call does until a reset.
inline Error sticky_error() {
#if KPA_ON_GPU
  return success;
#else
  return static_cast<Error>(kernel_fault.load());
#endif
}

// alpaka's message for a failure on a GPU holds the native name of the status.
inline Error status_in(const std::string& message) {
#define KPA_DETAIL_SEARCH(name, value, cuda_name, text) \
  if (value != 0 && message.find(#cuda_name "'") != std::string::npos) return name;
  KPA_DETAIL_ERRORS(KPA_DETAIL_SEARCH)
  fprintf(stderr, "kpa: %s\n", message.c_str());
  return error_unknown;
}

// `work` gives a status, or nothing if it can only throw.
template <class Work>
Error checked(const Work& work) {
  Error status = sticky_error();
  try {
    if constexpr (std::is_void_v<decltype(work())>) {
      if (status == success) work();
    } else if (status == success) {
      status = work();
    }
  } catch (const std::bad_alloc&) {
    status = error_memory_allocation;
  } catch (const std::exception& error) {
    status = status_in(error.what());
  }
  if (status != success && status != error_not_ready) last_error = status;
  return status;
}

#if !KPA_ON_GPU
[[noreturn]] inline void fail_kernel(Error status) {
  if (!in_kernel()) abort();
  kernel_fault = status;
  throw Fault();
}

[[noreturn]] inline void fail_assertion(const char* condition, const char* file, int line) {
  fprintf(stderr, "%s:%d: Assertion `%s` failed.\n", file, line, condition);
  fail_kernel(error_assert);
}
#endif

}  // namespace detail

inline const char* get_error_name(Error error) { return detail::describe(error).first; }
inline const char* get_error_string(Error error) { return detail::describe(error).second; }
inline Error get_last_error() {
  const Error last = std::exchange(detail::last_error, success);
  return detail::sticky_error() != success ? detail::sticky_error() : last;
}
inline Error peek_last_error() { return detail::last_error = get_last_error(); }

// A failed assertion or a trap ends the kernel, and not the program.
#if KPA_ON_GPU
#define KPA_ASSERT(...) assert((__VA_ARGS__))
KPA_DETAIL_FN void trap() { KPA_DETAIL_ON_CUDA(__trap(), abort()); }
KPA_DETAIL_FN long long clock64() { return ::clock64(); }
#else
// The program's own assert() decides, by evaluating its argument or not, whether this is checked.
#define KPA_ASSERT(...)                      \
  assert(static_cast<bool>((__VA_ARGS__)) || \
         (kpa::detail::fail_assertion(#__VA_ARGS__, __FILE__, __LINE__), false))
inline void trap() { detail::fail_kernel(error_launch_failure); }
inline long long clock64() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}
#endif
ALPAKA_FN_HOST_ACC inline clock_t clock() {
#if !KPA_ON_GPU
  if (in_kernel()) return clock64();
#endif
  return ::clock();
}

}  // namespace KPA_NAMESPACE
}  // namespace kpa
