// What a program that kernport translated from CUDA needs beyond alpaka: CUDA's blocks and warps on
// back ends that run one thread a block, calls that return a status, and CUDA's plain names.
//
// These may be defined before it is included:
//   KPA_ACC        the accelerator of launches, with three dimensions and 32-bit indices
//   KPA_QUEUE      the type of its queues
//   KPA_NAMESPACE  an inline namespace, which keeps back ends apart in one program
#pragma once

// The default of 47 is less than a CUDA block may have.
#ifndef ALPAKA_BLOCK_SHARED_DYN_MEMBER_ALLOC_KIB
#define ALPAKA_BLOCK_SHARED_DYN_MEMBER_ALLOC_KIB 128
#endif
// Otherwise ALPAKA_FN_ACC also compiles device code for the host.
#if defined(ALPAKA_ACC_GPU_CUDA_ENABLED) && !defined(ALPAKA_ACC_GPU_CUDA_ONLY_MODE)
#define ALPAKA_ACC_GPU_CUDA_ONLY_MODE
#elif defined(ALPAKA_ACC_GPU_HIP_ENABLED) && !defined(ALPAKA_ACC_GPU_HIP_ONLY_MODE)
#define ALPAKA_ACC_GPU_HIP_ONLY_MODE
#endif

#include <alpaka/alpaka.hpp>
#include <cstdint>

#if defined(ALPAKA_ACC_GPU_CUDA_ENABLED)
#define KPA_DETAIL_BACKEND AccGpuCudaRt
#define KPA_DETAIL_NATIVE_API alpaka::ApiCudaRt
#elif defined(ALPAKA_ACC_GPU_HIP_ENABLED)
#define KPA_DETAIL_BACKEND AccGpuHipRt
#define KPA_DETAIL_NATIVE_API alpaka::ApiHipRt
#elif defined(ALPAKA_ACC_CPU_B_OMP2_T_SEQ_ENABLED)
#define KPA_DETAIL_BACKEND AccCpuOmp2Blocks
#elif defined(ALPAKA_ACC_CPU_B_TBB_T_SEQ_ENABLED)
#define KPA_DETAIL_BACKEND AccCpuTbbBlocks
#elif defined(ALPAKA_ACC_CPU_B_SEQ_T_SEQ_ENABLED)
#define KPA_DETAIL_BACKEND AccCpuSerial
#else
#error "Enable one of alpaka's serial, OpenMP-blocks, TBB, CUDA and HIP back ends"
#endif

#ifndef KPA_ACC
#define KPA_ACC alpaka::KPA_DETAIL_BACKEND<alpaka::DimInt<3>, uint32_t>
#endif
#ifndef KPA_NAMESPACE
#define KPA_NAMESPACE KPA_DETAIL_BACKEND
#endif

#if defined(ALPAKA_ACC_GPU_CUDA_ENABLED) || defined(ALPAKA_ACC_GPU_HIP_ENABLED)
#define KPA_ON_GPU 1
#else
#define KPA_ON_GPU 0
#endif

// A parameter that takes a number or a per_thread. nvcc binds no reference to a global constant,
// and on a CPU a per_thread is a whole array.
#if KPA_ON_GPU
#define KPA_DETAIL_NUMBER(Type) Type
#else
#define KPA_DETAIL_NUMBER(Type) const Type&
#endif

// What follows the name of a GPU's status in the message of an exception.
#define KPA_DETAIL_AFTER_STATUS "'"

#ifndef KPA_QUEUE
#define KPA_QUEUE \
  alpaka::Queue<Acc, std::conditional_t<KPA_ON_GPU, alpaka::NonBlocking, alpaka::Blocking>>
#endif

namespace kpa {
inline namespace KPA_NAMESPACE {

using Acc = KPA_ACC;
using Platform = alpaka::Platform<Acc>;
using Device = alpaka::Dev<Acc>;
using Queue = KPA_QUEUE;

}  // namespace KPA_NAMESPACE
}  // namespace kpa
