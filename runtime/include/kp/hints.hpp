// Hints for memory, and launches that carry hints.
#pragma once

#include <kp/api/hints.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// The arguments are converted to the entry function's parameters.
template <class... Parameters, class... Arguments>
Error launch_configured(const LaunchConfiguration* configuration, void (*kernel)(Parameters...),
                        Arguments&&... arguments) {
  return [&](Parameters... values) {
    void* addresses[] = {const_cast<void*>(static_cast<const void*>(&values))..., nullptr};
    return launch_configured_kernel(configuration, reinterpret_cast<const void*>(kernel),
                                    addresses);
  }(static_cast<Arguments&&>(arguments)...);
}

// A grid that the runtime launches starts once the one before it has ended, so only a launch by
// other code on a GPU leaves these something to do.
KP_FN_ACC inline void wait_for_earlier_grids() {
#if KP_DETAIL_NVIDIA_PASS && KP_ARCH >= 900
  cudaGridDependencySynchronize();
#endif
}
KP_FN_ACC inline void let_later_grids_start() {
#if KP_DETAIL_NVIDIA_PASS && KP_ARCH >= 900
  cudaTriggerProgrammaticLaunchCompletion();
#endif
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
