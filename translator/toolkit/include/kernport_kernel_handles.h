// The calls of NVIDIA's runtime that take a kernel by address. It does not know the entry function
// of a translated kernel, so these give it the kernel behind that.
#pragma once

#include <kp/backend/native_launch.hpp>

#include <cuda_runtime.h>

template <class T>
T kernport_native(T other) {
  return other;
}
inline const void* kernport_native(const void* kernel) { return kp::detail::native_kernel(kernel); }
inline const void* kernport_native(void* kernel) { return kp::detail::native_kernel(kernel); }
template <class... Parameters>
const void* kernport_native(void (*kernel)(Parameters...)) {
  return kp::detail::native_kernel(kp::detail::erased(kernel));
}

#define KERNPORT_QUERY(name)                            \
  template <class... Arguments>                         \
  cudaError_t kernport_##name(Arguments... arguments) { \
    return name(kernport_native(arguments)...);         \
  }
KERNPORT_QUERY(cudaFuncGetAttributes)
KERNPORT_QUERY(cudaFuncSetAttribute)
KERNPORT_QUERY(cudaFuncSetCacheConfig)
KERNPORT_QUERY(cudaFuncSetSharedMemConfig)
KERNPORT_QUERY(cudaOccupancyAvailableDynamicSMemPerBlock)
KERNPORT_QUERY(cudaOccupancyMaxActiveBlocksPerMultiprocessor)
KERNPORT_QUERY(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags)
KERNPORT_QUERY(cudaOccupancyMaxPotentialBlockSize)
KERNPORT_QUERY(cudaOccupancyMaxPotentialBlockSizeVariableSMem)
KERNPORT_QUERY(cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags)
KERNPORT_QUERY(cudaOccupancyMaxPotentialBlockSizeWithFlags)
#undef KERNPORT_QUERY

#define KERNPORT_LAUNCH(name)                                                                      \
  template <class T>                                                                               \
  cudaError_t kernport_##name(T* kernel, dim3 grid, dim3 block, void** arguments,                  \
                              size_t shared_bytes = 0, cudaStream_t stream = nullptr) {            \
    return name(kp::detail::launchable_kernel(kp::detail::erased(kernel)), grid, block, arguments, \
                shared_bytes, stream);                                                             \
  }
KERNPORT_LAUNCH(cudaLaunchKernel)
KERNPORT_LAUNCH(cudaLaunchCooperativeKernel)
#undef KERNPORT_LAUNCH

inline cudaError_t kernport_cudaLaunchKernelExC(const cudaLaunchConfig_t* configuration,
                                                const void* kernel, void** arguments) {
  return cudaLaunchKernelExC(configuration, kp::detail::launchable_kernel(kernel), arguments);
}

template <class... Parameters, class... Arguments>
cudaError_t kernport_cudaLaunchKernelEx(const cudaLaunchConfig_t* configuration,
                                        void (*kernel)(Parameters...), Arguments&&... arguments) {
  return [&](Parameters... values) {
    void* addresses[] = {(void*)&values..., nullptr};
    return kernport_cudaLaunchKernelExC(configuration, kp::detail::erased(kernel), addresses);
  }(static_cast<Arguments&&>(arguments)...);
}

template <class Use>
cudaError_t kernport_with_native(const cudaKernelNodeParams* given, Use use) {
  if (!given) return use(given);
  cudaKernelNodeParams node = *given;
  node.func = const_cast<void*>(kp::detail::launchable_kernel(given->func));
  return use(&node);
}

inline cudaError_t kernport_cudaGraphAddKernelNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                                   const cudaGraphNode_t* after, size_t count,
                                                   const cudaKernelNodeParams* given) {
  return kernport_with_native(given, [&](const cudaKernelNodeParams* native) {
    return cudaGraphAddKernelNode(node, graph, after, count, native);
  });
}

inline cudaError_t kernport_cudaGraphKernelNodeSetParams(cudaGraphNode_t node,
                                                         const cudaKernelNodeParams* given) {
  return kernport_with_native(given, [&](const cudaKernelNodeParams* native) {
    return cudaGraphKernelNodeSetParams(node, native);
  });
}

inline cudaError_t kernport_cudaGraphExecKernelNodeSetParams(cudaGraphExec_t exec,
                                                             cudaGraphNode_t node,
                                                             const cudaKernelNodeParams* given) {
  return kernport_with_native(given, [&](const cudaKernelNodeParams* native) {
    return cudaGraphExecKernelNodeSetParams(exec, node, native);
  });
}
