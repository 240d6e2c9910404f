// The kernels and device variables of a unit, in SYCL. Derived text includes this, once it has
// defined KP_DETAIL_UNIT. That number keeps apart the kernels that two units give one name.
#pragma once

#include <math.h>

#include <sycl/ext/oneapi/device_global/device_global.hpp>
#include <sycl/ext/oneapi/experimental/enqueue_functions.hpp>
#include <sycl/ext/oneapi/work_group_scratch_memory.hpp>
#include <sycl/queue.hpp>

#include <kp/backend/entry_points.hpp>
#include <kp/backend/variables.hpp>
#include <kp/detail/derived.hpp>
#include <kp/shared_memory.hpp>

// The device's library has only the second of each pair.
#ifdef __SYCL_DEVICE_ONLY__
#define lround llround
#define lroundf llroundf
#endif

// Follows the definition of a device variable.
#define KP_DETAIL_VARIABLE(name, number) \
  static const ::kp::detail::VariableRecord kp_variable_##number(::kp::detail::symbol_of(name))

#define KP_DETAIL_POINTER(pointer, variable, number)                                \
  static ::sycl::ext::oneapi::experimental::device_global<void*> pointer;           \
  static const ::kp::detail::VariableRecord kp_pointer_##number(                    \
      __builtin_addressof(variable), [](void* kp_queue, void* kp_address) {         \
        static_cast<::sycl::queue*>(kp_queue)->memcpy(pointer, &kp_address).wait(); \
      })
#define KP_DETAIL_VALUE_OF(pointer) KP_DETAIL_SYCL(pointer.get(), static_cast<void*>(nullptr))

// Follows the pointer of a managed variable, which has been renamed to `first_value`.
#define KP_DETAIL_MANAGED(name, pointer, first_value) \
  static auto& name = ::kp::detail::managed(first_value)

#define KP_DETAIL_AT(name, pointer, first_value) \
  KP_DETAIL_SYCL(KP_DETAIL_THROUGH(pointer, first_value), name)

// The storage of a static local, from its size and first bytes.
#define KP_DETAIL_STATIC(number, size, ...)                                      \
  static const unsigned char kp_static_##number[size] = {__VA_ARGS__};           \
  KP_DETAIL_POINTER(kp_at_static_##number, kp_static_##number, static_##number); \
  KP_DETAIL_VARIABLE(kp_static_##number, static_##number)
#define KP_DETAIL_STATIC_AT(name, number) KP_DETAIL_AT(name, ::kp_at_static_##number, name)

// Round a device function that other units may call.
#ifdef KP_DERIVE_SEPARABLE
#define KP_DETAIL_EXTERNAL SYCL_EXTERNAL
#else
#define KP_DETAIL_EXTERNAL
#endif
#define KP_DETAIL_END_EXTERNAL

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

namespace extension = ::sycl::ext::oneapi::experimental;

// <kp/backend/ptx_state.hpp> has an overload, for the units that may ask.
inline void keep_shared_size(const void*, unsigned) {}

template <class Kernel, class Packed, unsigned long long Unit, bool HasSmallIndices>
struct PlainKernel {
  void operator()(::sycl::nd_item<3>) const {
    if constexpr (HasSmallIndices) assume_narrow_grid();
    keep_shared_size(this, shared_bytes);
    if constexpr (is_marked<Kernel, BlockForm>)
      (*closure).call(Block{true, is_marked<Kernel, LanesInStep>, HasSmallIndices});
    else
      (*closure).call(Acc());
  }

  Travelling<Closure<Kernel, Packed>> closure;
  unsigned shared_bytes;
};

// Any other leaves the size of sub-groups to the device.
template <class Plain>
struct KernelWithWarps {
  [[sycl::reqd_sub_group_size(warp_size)]] void operator()(::sycl::nd_item<3> item) const {
    plain(item);
  }

  Plain plain;
};

template <class Kernel, class Packed, unsigned long long Unit, bool HasSmallIndices>
void submit_grid(void* queue, const void* closure, const WorkDiv& workdiv) {
  using Plain = PlainKernel<Kernel, Packed, Unit, HasSmallIndices>;
  constexpr bool never_waits = is_marked<Kernel, NeverWaits> || is_marked<Kernel, Vectorizable>;
  const std::conditional_t<never_waits, Plain, KernelWithWarps<Plain>> function = {Plain{
      Travelling<Closure<Kernel, Packed>>(closure), static_cast<unsigned>(workdiv.shared_bytes)}};
  const auto range_of = [](dim3 size) { return ::sycl::range<3>(size.z, size.y, size.x); };
  const ::sycl::range<3> block = range_of(workdiv.block);
  const extension::work_group_scratch_size scratch(workdiv.shared_bytes + scratch_alignment);
  extension::nd_launch(
      *static_cast<::sycl::queue*>(queue),
      extension::launch_config(::sycl::nd_range<3>(range_of(workdiv.grid) * block, block),
                               extension::properties{scratch}),
      function);
}

template <class Kernel, class Packed>
void set_entry_points(KernelWork& work, const WorkDiv& workdiv) {
  work.offload = workdiv.grid.x <= widest_narrow_grid
                     ? submit_grid<Kernel, Packed, KP_DETAIL_UNIT, is_marked<Kernel, SmallIndices>>
                     : submit_grid<Kernel, Packed, KP_DETAIL_UNIT, false>;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#include <kp/backend/device_report.hpp>
