// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The declarations of <kp/kernel_handle.hpp> that have counterparts in C and in CUDA.
#pragma once

#include <kp/device.hpp>
#include <kp/queue.hpp>
#include <kp/math/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace types {
struct KernelAttributes {
  size_t sharedSizeBytes;
  size_t constSizeBytes;
  size_t localSizeBytes;
  int maxThreadsPerBlock;
  int numRegs;
  int ptxVersion;
  int binaryVersion;
  int cacheModeCA;
  int maxDynamicSharedSizeBytes;
  int preferredShmemCarveout;
};

enum KernelAttribute {
  kernel_max_dynamic_shared_size = 8,
  kernel_preferred_shared_carveout = 9,
};

enum SharedCarveout {
  carveout_default = -1,
  carveout_max_l1 = 0,
  carveout_max_shared = 100,
};
}

// `arguments` holds the address of each argument.
Error launch_kernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes, QueueHandle queue) KP_DETAIL_QUEUED(launch_kernel);
Error launch_cooperative_kernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes, QueueHandle queue) KP_DETAIL_QUEUED(launch_cooperative_kernel);
Error get_kernel_attributes(KernelAttributes* attributes, const void* kernel);
Error set_kernel_attribute(const void* kernel, KernelAttribute attribute, int value);
Error set_kernel_cache_config(const void* kernel, CacheConfig config);
Error set_kernel_shared_memory_config(const void* kernel, SharedMemoryConfig config);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
