// What a program that kernport translated from CUDA needs beyond Kokkos: CUDA's blocks and warps in
// a team, calls that return a status, and CUDA's plain names.
#pragma once

#include <Kokkos_Core.hpp>

#if defined(KOKKOS_ENABLE_SYCL) || defined(KOKKOS_ENABLE_OPENMPTARGET) || \
    defined(KOKKOS_ENABLE_OPENACC) || defined(KOKKOS_ENABLE_HPX)
#error "kpk.hpp needs a Kokkos whose back ends are among Serial, OpenMP, Threads, CUDA and HIP"
#endif

#if defined(KOKKOS_ENABLE_CUDA) || defined(KOKKOS_ENABLE_HIP)
#define KPK_HAS_GPU 1
#if KOKKOS_VERSION < 40000
#error "On a GPU, kpk.hpp needs Kokkos 4 or later"
#endif
#else
#define KPK_HAS_GPU 0
#endif

// A KOKKOS_FUNCTION is compiled for the host too. So only a GPU compiler's device pass reads the
// GPU's threads, and its host pass reads a CPU's.
#if defined(__CUDA_ARCH__)
#define KPK_ON_GPU 1
#define KPK_BACKEND_CUDA
#elif defined(__HIP_DEVICE_COMPILE__)
#define KPK_ON_GPU 1
#define KPK_BACKEND_HIP
#else
#define KPK_ON_GPU 0
#endif

// nvcc warns where the host's copy of a device function, which never runs, names a device variable.
#if defined(__NVCC__) && !KPK_ON_GPU
#pragma nv_diag_suppress 20091, 20092, 20093, 20094
#endif

#define KPK_NAMESPACE on_kokkos

// What follows the name of a GPU's status in the message of an exception.
#define KPK_DETAIL_AFTER_STATUS ")"

#if KPK_HAS_GPU
#ifdef KOKKOS_ENABLE_CUDA
#define KPK_DETAIL_NATIVE(name) cuda##name
#define KPK_DETAIL_DEVICE_PROPERTIES cuda_device_prop
#else
#define KPK_DETAIL_NATIVE(name) hip##name
#define KPK_DETAIL_DEVICE_PROPERTIES hip_device_prop
#endif
#define KPK_DETAIL_NATIVE_API kpk::detail::NativeApi
#endif

namespace kpk {
inline namespace KPK_NAMESPACE {

using Queue = Kokkos::DefaultExecutionSpace;
using Member = Kokkos::TeamPolicy<>::member_type;

#if !KPK_ON_GPU
namespace detail {
struct Run;
inline void push_runs(Run run, const unsigned char* flags);
}  // namespace detail
#endif

}  // namespace KPK_NAMESPACE
}  // namespace kpk
