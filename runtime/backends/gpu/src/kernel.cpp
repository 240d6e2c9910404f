// Launches, and the calls that take a kernel's handle.
#include <kp/backend/native_launch.hpp>
#include <kp/kernel/marks.hpp>
#include <kp/occupancy.hpp>
#include <kp/workdiv.hpp>

#include "native_call.hpp"

#ifdef KP_BACKEND_CUDA
// What the stub of a kernel calls. Only nvcc's own files declare it.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" __attribute__((weak)) cudaError_t __cudaPopCallConfiguration(dim3* grid, dim3* block,
                                                                        size_t* shared_bytes,
                                                                        void* stream);
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

Error detail::launch_foreign(const void* kernel, const WorkDiv& workdiv, void** arguments,
                             QueueHandle queue) {
  const auto& [grid, block, shared_bytes, is_cooperative] = workdiv;
  if (is_cooperative)
    return KP_ENQUEUE(queue, LaunchCooperativeKernel, kernel, grid, block, arguments, shared_bytes);
  return KP_ENQUEUE(queue, LaunchKernel, kernel, grid, block, arguments, shared_bytes);
}

bool detail::take_foreign_configuration([[maybe_unused]] WorkDiv& workdiv,
                                        [[maybe_unused]] QueueHandle& queue) {
#ifdef KP_BACKEND_CUDA
  auto& [grid, block, shared_bytes, is_cooperative] = workdiv;
  if (__cudaPopCallConfiguration &&
      __cudaPopCallConfiguration(&grid, &block, &shared_bytes, static_cast<void*>(&queue)) ==
          cudaSuccess)
    return true;
  cudaGetLastError();
#endif
  return false;
}

Error detail::submit(QueueHandle queue, const WorkDiv& workdiv, const KernelInfo& kernel,
                     void** arguments) {
  // HIP gives other codes for these, or does not check them.
  if (!is_cuda) {
    const auto volume = [](dim3 size) { return 1.0 * size.x * size.y * size.z; };
    const double threads = volume(workdiv.block);
    if (threads == 0 || threads > max_block_threads || volume(workdiv.grid) == 0)
      return record(error_invalid_configuration);
    if (threads > kernel.max_threads) return record(error_invalid_value);
  }
  return launch_foreign(kernel.native, workdiv, arguments + (kernel.takes_functor ? 0 : 1), queue);
}

Error get_kernel_attributes(KernelAttributes* attributes, const void* kernel) {
  if (!attributes) return record(error_invalid_value);
  KP_NATIVE_NAME(FuncAttributes) from;
  if (const Error status = KP_CALL(FuncGetAttributes, &from, native_kernel(kernel))) return status;
  *attributes = {from.sharedSizeBytes,       from.constSizeBytes, from.localSizeBytes,
                 from.maxThreadsPerBlock,    from.numRegs,        from.ptxVersion,
                 from.binaryVersion,         from.cacheModeCA,    from.maxDynamicSharedSizeBytes,
                 from.preferredShmemCarveout};
  if (!is_cuda)
    attributes->ptxVersion = attributes->binaryVersion = detail::claimed_architecture() / 10;
  return success;
}

Error set_kernel_attribute(const void* kernel, KernelAttribute attribute, int value) {
  return KP_CALL(FuncSetAttribute, native_kernel(kernel), AsNative{attribute}, value);
}

// These two are preferences: see set_cache_config and set_shared_memory_config.
Error set_kernel_cache_config(const void* kernel, CacheConfig config) {
  return is_cuda ? KP_CALL(FuncSetCacheConfig, native_kernel(kernel), AsNative{config}) : success;
}

Error set_kernel_shared_memory_config(const void*, SharedMemoryConfig config) {
  return set_shared_memory_config(config);
}

Error max_active_blocks_with_flags(int* blocks, const void* kernel, int block_size,
                                   size_t shared_bytes, unsigned flags) {
  return KP_CALL(OccupancyMaxActiveBlocksPerMultiprocessorWithFlags, blocks, native_kernel(kernel),
                 block_size, shared_bytes, is_cuda ? flags : 0);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
