// Comes first in each unit that kernport-nvcc has translated. Its kernels use the runtime, and its
// host code goes on calling CUDA's API, so that it links with files that were never translated.
#pragma once

#ifndef KERNPORT_HOST_ONLY
#include <kp/kp.hpp>
#endif
#include <kp/host.hpp>

#include <cuda_profiler_api.h>
#include <cuda_runtime.h>

// The unit gives its name only after this header.
#if !defined(KP_BACKEND_CUDA) && !defined(KP_BACKEND_HIP)
#undef KP_PER_UNIT
#define KP_PER_UNIT __attribute__((__abi_tag__(KP_UNIT)))
#endif

#define KP_CALLER_QUEUE ::cudaStream_t
#define KP_CALLER_STATUS ::cudaError_t

KP_FN_HOST_ACC inline kp::QueueHandle kernport_queue(cudaStream_t stream) {
  return reinterpret_cast<kp::QueueHandle>(stream);
}

// The C layer of libcudart calls the core that its objects name here.
#if defined(KP_BACKEND_SERIAL)
#define KERNPORT_CORE kernport_serial_core
#elif defined(KP_BACKEND_OPENMP)
#define KERNPORT_CORE kernport_openmp_core
#elif defined(KP_BACKEND_TBB)
#define KERNPORT_CORE kernport_tbb_core
#elif defined(KP_BACKEND_THREADS)
#define KERNPORT_CORE kernport_threads_core
#elif defined(KP_BACKEND_STDPAR)
#define KERNPORT_CORE kernport_stdpar_core
#elif defined(KP_BACKEND_OMP_TARGET)
#define KERNPORT_CORE kernport_omp_target_core
#elif defined(KP_BACKEND_SYCL)
#define KERNPORT_CORE kernport_sycl_core
#elif defined(KP_BACKEND_HIP)
#define KERNPORT_CORE kernport_hip_core
#endif

#if defined(KERNPORT_CORE) && KP_HOST_PASS
extern "C" void KERNPORT_CORE();
__attribute__((used)) static void (*const kernport_core)() = KERNPORT_CORE;
#endif
