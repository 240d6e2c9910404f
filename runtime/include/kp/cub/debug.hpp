// CUB's checks of a status, and its queries of the device.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include <kp/detail/caller_types.hpp>
#include <kp/host.hpp>

// As in CUB, an error is printed only if the program defines CUB_STDERR.
#ifdef CUB_STDERR
#define KP_CUB_DEBUG(status) ::kp::cub::Debug(status, __FILE__, __LINE__)
#else
#define KP_CUB_DEBUG(status) ::kp::cub::Debug(status, nullptr, 0)
#endif
#define KP_CUB_DEBUG_EXIT(status) \
  if (KP_CUB_DEBUG(status)) {     \
    exit(1);                      \
  }
#define KP_CUB_LOG(...) printf(__VA_ARGS__)

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cub {

// It takes the last error too.
inline CallerStatus Debug(int status, const char* file, int line) {
  const Error last = get_last_error(), error = status != 0 ? static_cast<Error>(status) : last;
  if (error && file)
    fprintf(stderr, "CUDA error %d [%s, %d]: %s\n", error, file, line, get_error_string(error));
  return CallerStatus(error);
}

// These two give -1 if they fail.
inline int CurrentDevice() {
  int device = 0;
  return get_device(&device) ? -1 : device;
}
inline int DeviceCount() {
  int count = 0;
  return get_device_count(&count) ? -1 : count;
}

inline CallerStatus SmVersion(int& version, int device = CurrentDevice()) {
  DeviceProperties properties = {};
  const Error status = get_device_properties(&properties, device);
  version = 100 * properties.major + 10 * properties.minor;
  return CallerStatus(status);
}
// The device's version stands for that of the code which it runs.
inline CallerStatus PtxVersion(int& version, int device = CurrentDevice()) {
  return SmVersion(version, device);
}

inline CallerStatus SyncStream(CallerQueue queue) {
  return CallerStatus(synchronize_queue(kp::detail::queue_of(queue)));
}

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
