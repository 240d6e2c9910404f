// The __global__ functions that run a functor. They take what a kernel written in CUDA would, with
// the same qualifiers and limits, so that nvcc makes the same machine code.
#pragma once

#include <type_traits>

#include <kp/acc.hpp>
#include <kp/detail/arguments.hpp>
#include <kp/kernel/marks.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class Kernel>
using Place = std::conditional_t<is_marked<Kernel, BlockForm>, Block, Acc>;

// A thread's own copy of a __grid_constant__ parameter, unless the functor asks for the one object.
template <class Parameter>
using FromGrid = std::conditional_t<std::is_const_v<Parameter>, Parameter&&, Parameter>;

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// To nvcc a bound of 0 is none. HIP's second bound counts waves, not blocks, so it is left out.
#ifdef KP_BACKEND_CUDA
#define KP_DETAIL_BOUNDS(Limits) \
  __launch_bounds__(Limits::given ? Limits::max_threads : 0, Limits::min_blocks)
#else
#define KP_DETAIL_BOUNDS(Limits) __launch_bounds__(Limits::max_threads)
#endif

#if defined(KP_BACKEND_CUDA) && defined(__maxnreg__)
#define KP_DETAIL_REGISTER_LIMIT(Limits) __maxnreg__(Limits::max_registers)
#else
#define KP_DETAIL_REGISTER_LIMIT(Limits)
#endif

#if defined(KP_BACKEND_CUDA) && defined(__grid_constant__) && KP_ARCH >= 700
#define KP_DETAIL_IN_GRID const __grid_constant__
#else
#define KP_DETAIL_IN_GRID const
#endif

#define KP_DETAIL_KERNEL_PAIR(name, limit)                                                     \
  template <class KpKernel, class... KpParameters>                                             \
  __global__ void limit(::kp::detail::BoundsOf<KpKernel>) name(KpParameters... kp_arguments) { \
    KpKernel{}(::kp::detail::Place<KpKernel>{}, static_cast<KpParameters&&>(kp_arguments)...); \
  }                                                                                            \
  namespace kp_in_grid {                                                                       \
  template <class KpKernel, class... KpParameters>                                             \
  __global__ void limit(::kp::detail::BoundsOf<KpKernel>)                                      \
      name(KP_DETAIL_IN_GRID KpParameters... kp_arguments) {                                   \
    KpKernel{}(::kp::detail::Place<KpKernel>{},                                                \
               static_cast<::kp::detail::FromGrid<KpParameters>>(kp_arguments)...);            \
  }                                                                                            \
  }

// Defines kp::kernels::name, in a variant for each attribute that no template argument can switch
// off. kp_address chooses among them. Its result has no type, since g++ cannot match the type of a
// function whose pack has qualifiers.
#define KP_DETAIL_KERNELS(name)                                                                  \
  namespace kp::kernels {                                                                        \
  KP_DETAIL_KERNEL_PAIR(name, KP_DETAIL_BOUNDS)                                                  \
  namespace kp_limited {                                                                         \
  KP_DETAIL_KERNEL_PAIR(name, KP_DETAIL_REGISTER_LIMIT)                                          \
  }                                                                                              \
  struct kp_variants_of_##name {                                                                 \
    template <class KpKernel, class... KpParameters>                                             \
    KP_FN_HOST_ACC static const void* kp_address() {                                             \
      constexpr bool kp_is_in_grid =                                                             \
          (std::is_const_v<KpParameters> || ...) && !(std::is_reference_v<KpParameters> || ...); \
      if constexpr (::kp::detail::BoundsOf<KpKernel>::max_registers == 0) {                      \
        if constexpr (kp_is_in_grid)                                                             \
          return (const void*)&kp_in_grid::name<KpKernel, KpParameters...>;                      \
        else                                                                                     \
          return (const void*)&kernels::name<KpKernel, KpParameters...>;                         \
      } else if constexpr (kp_is_in_grid) {                                                      \
        return (const void*)&kp_limited::kp_in_grid::name<KpKernel, KpParameters...>;            \
      } else {                                                                                   \
        return (const void*)&kp_limited::name<KpKernel, KpParameters...>;                        \
      }                                                                                          \
    }                                                                                            \
  };                                                                                             \
  }

// Has functors of this name run in KP_DETAIL_KERNELS(name), which is what profilers then show. A
// class is a member of itself, so this needs no declaration of the functor.
#define KP_DETAIL_NAME_KERNEL(functor, name)                                                  \
  namespace kp::kernels {                                                                     \
  template <class KpKernel>                                                                   \
  std::enable_if_t<std::is_same_v<struct KpKernel::functor, KpKernel>, kp_variants_of_##name> \
  kp_variants(KpKernel*, kp_lookup);                                                          \
  }

KP_DETAIL_KERNELS(kp_functor)

namespace kp::kernels {
struct kp_lookup {};
kp_variants_of_kp_functor kp_variants(const void*, kp_lookup);
}  // namespace kp::kernels

// kernport writes this list for a translated program. A functor that it lacks only loses its name.
#if __has_include(<kp/kernel_names.inc>)
#include <kp/kernel_names.inc>
#endif
