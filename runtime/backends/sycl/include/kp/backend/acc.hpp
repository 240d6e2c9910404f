// An Acc is empty, and asks SYCL where its work-item is. SYCL's last dimension is x.
//
// SYCL lets work-items meet only if all of a group do, at the same call. So in block form they all
// follow every branch that any thread takes, and those that do not take it sit out its regions.
#pragma once

#include <stddef.h>

#include <kp/detail/config.hpp>
#include <kp/math/vector_types.hpp>

#ifdef __SYCL_DEVICE_ONLY__
#include <sycl/ext/oneapi/free_function_queries.hpp>
#include <sycl/group_algorithm.hpp>
#include <sycl/group_barrier.hpp>
#define KP_DETAIL_SYCL(on_device, on_host) on_device
#else
// The host compiles device code, and never runs it.
#define KP_DETAIL_SYCL(on_device, on_host) on_host
#endif

#define KP_DETAIL_AXES(query, absent)                                                       \
  KP_DETAIL_SYCL(detail::axes_of([](int axis) { return detail::work_item().query(axis); }), \
                 (uint3{absent, absent, absent}))

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

#ifdef __SYCL_DEVICE_ONLY__
KP_DETAIL_INLINE ::sycl::nd_item<3> work_item() {
  return ::sycl::ext::oneapi::this_work_item::get_nd_item<3>();
}

template <class Query>
KP_DETAIL_INLINE uint3 axes_of(const Query& query) {
  return {static_cast<unsigned>(query(2)), static_cast<unsigned>(query(1)),
          static_cast<unsigned>(query(0))};
}
#endif

inline constexpr size_t widest_narrow_grid = size_t{1} << 20;

// Lets a CPU device see that indices are consecutive, and load whole what it would have gathered.
KP_DETAIL_INLINE void assume_narrow_grid() {
#ifdef __SYCL_DEVICE_ONLY__
  const size_t thread = work_item().get_local_id(2), width = work_item().get_local_range(2),
               block = work_item().get_group(2);
  __builtin_assume(thread < 1024);
  __builtin_assume(width <= 1024);
  __builtin_assume(block < widest_narrow_grid);
#endif
}

KP_DETAIL_INLINE void meet_in_group() {
  KP_DETAIL_SYCL(::sycl::group_barrier(work_item().get_group()), );
}

inline unsigned long long number_of_block() {
  return KP_DETAIL_SYCL(work_item().get_group_linear_id(), 0);
}

}  // namespace detail

namespace types {

struct Block {
  KP_DETAIL_INLINE uint3 index() const { return KP_DETAIL_AXES(get_group, 0); }
  KP_DETAIL_INLINE dim3 size() const { return KP_DETAIL_AXES(get_local_range, 1); }
  KP_DETAIL_INLINE dim3 grid_size() const { return KP_DETAIL_AXES(get_group_range, 1); }

  // For the runtime alone. A part of a block may lack the calling thread.
  bool has_caller_ = true;
  // Its regions lie between barriers, which a part needs since the other work-items read what
  // decides its branches too.
  bool is_fenced_ = false;
  bool has_small_indices_ = false;
};

struct Acc {
  constexpr Acc() = default;
  // In block form, code for the whole block has the caller's own.
  constexpr Acc(const Block&, uint3) {}

  // Without the masks, Intel's compiler for CPUs takes it that no sum with an index wraps round.
  KP_DETAIL_INLINE uint3 thread() const {
    const uint3 index = KP_DETAIL_AXES(get_local_id, 0);
    return {index.x & 1023, index.y & 1023, index.z & 63};
  }
  KP_DETAIL_INLINE uint3 block() const { return Block().index(); }
  KP_DETAIL_INLINE dim3 block_size() const { return Block().size(); }
  KP_DETAIL_INLINE dim3 grid_size() const { return Block().grid_size(); }
  KP_DETAIL_INLINE uint3 global() const {
    const uint3 index = thread(), place = block();
    const dim3 size = block_size();
    return {place.x * size.x + index.x, place.y * size.y + index.y, place.z * size.z + index.z};
  }
  constexpr operator Block() const { return {}; }
};

}  // namespace types

namespace detail {

KP_DETAIL_INLINE bool has_caller(const Block& block) { return block.has_caller_; }
KP_DETAIL_INLINE void make_part(Block& block, bool with_caller) { block = {with_caller, true}; }

KP_DETAIL_INLINE bool follows(const Block& part) {
  return KP_DETAIL_SYCL(::sycl::any_of_group(work_item().get_group(), part.has_caller_),
                        part.has_caller_);
}

class RegionScope {
 public:
  KP_DETAIL_INLINE explicit RegionScope(const Block& block) : is_fenced_(block.is_fenced_) {
    if (is_fenced_) meet_in_group();
  }
  RegionScope(const RegionScope&) = delete;
  KP_DETAIL_INLINE ~RegionScope() {
    if (is_fenced_) meet_in_group();
  }

 private:
  bool is_fenced_;
};

// Any code can ask for its work-item.
KP_DETAIL_INLINE void set_ambient(const Acc&) {}
struct AmbientScope {
  explicit AmbientScope(const Acc&) {}
};

}  // namespace detail

constexpr Acc current_acc() { return {}; }
constexpr bool in_kernel() { return detail::is_device_pass(); }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#undef KP_DETAIL_AXES
