// Cooperative groups. A body is here only to show the analyses what a function calls.
#pragma once

#ifdef __CUDA__
#include "kernport/portable/qualifiers.hpp"

#define KERNPORT_BARRIER_OF_BLOCK __device__ KERNPORT_BARRIER KERNPORT_BLOCK_FORM
#define KERNPORT_IN_TILE __device__ KERNPORT_WARP KERNPORT_BLOCK_FORM
#define KERNPORT_IN_LANES __device__ KERNPORT_WARP KERNPORT_OF_THREAD
#define KERNPORT_ACROSS_WARPS __device__ KERNPORT_WAIT KERNPORT_OF_THREAD

namespace cooperative_groups {

#include "kernport/portable/group_functors.inc"

struct KERNPORT_HANDLE thread_block {
  static KERNPORT_BARRIER_OF_BLOCK void sync();
  static __device__ KERNPORT_OF_THREAD unsigned thread_rank();
  static __device__ KERNPORT_OF_THREAD dim3 thread_index();
  static __device__ KERNPORT_OF_BLOCK unsigned size(), num_threads();
  static __device__ KERNPORT_OF_BLOCK dim3 group_index(), group_dim(), dim_threads();
};

struct KERNPORT_HANDLE grid_group {
  static KERNPORT_BARRIER_OF_BLOCK void sync();
  static __device__ bool is_valid();
  static __device__ KERNPORT_OF_THREAD unsigned long long thread_rank();
  static __device__ KERNPORT_OF_THREAD dim3 thread_index();
  static __device__ KERNPORT_OF_BLOCK unsigned long long size(), num_threads(), num_blocks(),
      block_rank();
  static __device__ KERNPORT_OF_BLOCK dim3 block_index(), dim_blocks(), group_dim(), dim_threads();
};

#define KERNPORT_EXCHANGES(kind)     \
  kind void sync() const;            \
  kind int any(int predicate) const; \
  kind int all(int predicate) const; \
  template <class T>                 \
  kind T shfl(T value, unsigned rank) const;
#define KERNPORT_WARP_EXCHANGES(kind)                  \
  KERNPORT_EXCHANGES(kind)                             \
  kind unsigned ballot(int predicate) const;           \
  template <class T>                                   \
  kind T shfl_up(T value, unsigned delta) const;       \
  template <class T>                                   \
  kind T shfl_down(T value, unsigned delta) const;     \
  template <class T>                                   \
  KERNPORT_IN_LANES unsigned match_any(T value) const; \
  template <class T>                                   \
  KERNPORT_IN_LANES unsigned match_all(T value, int& matched) const;

template <bool IsWide>
struct KERNPORT_HANDLE kernport_tile {
  KERNPORT_WARP_EXCHANGES(KERNPORT_IN_TILE)
  template <class T>
  KERNPORT_IN_TILE T shfl_xor(T value, unsigned bits) const;
};
template <>
struct KERNPORT_HANDLE kernport_tile<true> {
  KERNPORT_EXCHANGES(KERNPORT_ACROSS_WARPS)
};

template <unsigned Size, class Parent = void>
struct thread_block_tile;
template <unsigned Size>
struct KERNPORT_HANDLE thread_block_tile<Size, void> : kernport_tile<(Size > 32)> {
  static constexpr unsigned size() { return Size; }
  static constexpr unsigned num_threads() { return Size; }
  static __device__ KERNPORT_OF_THREAD unsigned thread_rank(), meta_group_rank();
  static __device__ KERNPORT_OF_BLOCK unsigned meta_group_size();
};
template <unsigned Size, class Parent>
struct KERNPORT_HANDLE thread_block_tile : thread_block_tile<Size> {};

struct coalesced_group {
  KERNPORT_WARP_EXCHANGES(KERNPORT_IN_LANES)
  __device__ unsigned size() const, num_threads() const, meta_group_size() const;
  __device__ KERNPORT_OF_THREAD unsigned thread_rank() const, meta_group_rank() const;

 private:
  unsigned state_[3];
};

struct thread_group {
  __device__ thread_group(thread_block);
  __device__ thread_group(grid_group);
  __device__ thread_group(coalesced_group);
  template <unsigned Size, class Parent, std::enable_if_t<(Size <= 32), int> = 0>
  __device__ thread_group(thread_block_tile<Size, Parent>);

  KERNPORT_IN_LANES void sync() const;
  __device__ KERNPORT_OF_THREAD unsigned long long size() const, num_threads() const,
      thread_rank() const;

 private:
  unsigned state_[2];
};

template <unsigned MaxBlockSize = 1024>
struct block_tile_memory {};

__device__ thread_block this_thread_block();
template <unsigned MaxBlockSize>
__device__ thread_block this_thread_block(const block_tile_memory<MaxBlockSize>&);
__device__ grid_group this_grid();
__device__ thread_block_tile<1> this_thread();
KERNPORT_IN_LANES coalesced_group coalesced_threads();

template <unsigned Size, class Parent, std::enable_if_t<(Size <= 32), int> = 0>
__device__ thread_block_tile<Size, Parent> tiled_partition(Parent);
template <unsigned Size, class Parent, std::enable_if_t<(Size > 32), int> = 0>
KERNPORT_ACROSS_WARPS thread_block_tile<Size, Parent> tiled_partition(Parent);
__device__ KERNPORT_OF_THREAD thread_group tiled_partition(thread_group, unsigned size);
__device__ KERNPORT_OF_THREAD coalesced_group tiled_partition(coalesced_group, unsigned size);
template <class Label>
KERNPORT_IN_LANES coalesced_group labeled_partition(thread_group, Label);
KERNPORT_IN_LANES coalesced_group binary_partition(thread_group, bool predicate);

#define KERNPORT_SYNCS(kind, Group)               \
  kind void sync(KERNPORT_OF_BLOCK Group);        \
  kind void synchronize(KERNPORT_OF_BLOCK Group); \
  kind void wait(KERNPORT_OF_BLOCK Group);        \
  template <unsigned Stages>                      \
  kind void wait_prior(KERNPORT_OF_BLOCK Group);
#define KERNPORT_SUM(kind, Group, name)                                                       \
  template <class T, class Operation = plus<T>>                                               \
  kind T name(KERNPORT_OF_BLOCK Group, T value, KERNPORT_OF_BLOCK Operation operation = {}) { \
    return operation(value, value);                                                           \
  }
#define KERNPORT_SUMS(kind, Group)  \
  KERNPORT_SYNCS(kind, Group)       \
  KERNPORT_SUM(kind, Group, reduce) \
  KERNPORT_SUM(kind, Group, inclusive_scan) KERNPORT_SUM(kind, Group, exclusive_scan)
KERNPORT_SYNCS(KERNPORT_BARRIER_OF_BLOCK, thread_block)
KERNPORT_SYNCS(KERNPORT_BARRIER_OF_BLOCK, grid_group)
KERNPORT_SYNCS(KERNPORT_IN_LANES, thread_group)
KERNPORT_SUMS(KERNPORT_IN_TILE, kernport_tile<false>)
KERNPORT_SUMS(KERNPORT_ACROSS_WARPS, kernport_tile<true>)
KERNPORT_SUMS(KERNPORT_IN_LANES, coalesced_group)

template <class Group>
__device__ KERNPORT_OF_THREAD auto thread_rank(Group group) -> decltype(group.thread_rank());
template <class Group>
__device__ KERNPORT_OF_THREAD auto group_size(Group group) -> decltype(group.size());

template <class Group, class Function, class... Arguments>
__device__ KERNPORT_EFFECT KERNPORT_OF_THREAD void invoke_one(Group, Function&& function,
                                                              Arguments&&... arguments) {
  function(static_cast<Arguments&&>(arguments)...);
}
template <class Group, class Function, class... Arguments>
KERNPORT_IN_LANES auto invoke_one_broadcast(Group, Function&& function, Arguments&&... arguments) {
  return function(static_cast<Arguments&&>(arguments)...);
}

template <class Group, class T>
__device__ KERNPORT_OF_THREAD void memcpy_async(Group, T* target, const T* source, size_t bytes);
template <class Group, class T>
__device__ KERNPORT_OF_THREAD void memcpy_async(Group, T* target, size_t room, const T* source,
                                                size_t count);

// These have no translation.
struct cluster_group : thread_block {
  static __device__ unsigned block_rank(), num_blocks();
  static __device__ dim3 block_index(), dim_blocks();
  template <class T>
  static __device__ T* map_shared_rank(T* address, int rank);
};
struct multi_grid_group : grid_group {
  static __device__ unsigned grid_rank(), num_grids();
};
__device__ cluster_group this_cluster();
__device__ multi_grid_group this_multi_grid();

}  // namespace cooperative_groups

#undef KERNPORT_SUMS
#undef KERNPORT_SUM
#undef KERNPORT_SYNCS
#undef KERNPORT_WARP_EXCHANGES
#undef KERNPORT_EXCHANGES
#undef KERNPORT_ACROSS_WARPS
#undef KERNPORT_IN_LANES
#undef KERNPORT_IN_TILE
#undef KERNPORT_BARRIER_OF_BLOCK
#endif
