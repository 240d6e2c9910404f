// What PTX keeps outside its operands: the carry flag, the time, and addresses in shared memory.
#pragma once

#include <kp/detail/carry.hpp>
#include <kp/detail/scope.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

#ifdef KP_BACKEND_CUDA

namespace detail {

template <bool Subtracts, bool Reads, bool Writes, class T>
KP_FN_ACC inline T carried(T left, T right) {
#define KP_DETAIL_LINK(opcode, subtracts, reads, writes)                        \
  if constexpr (Subtracts == subtracts && Reads == reads && Writes == writes) { \
    if constexpr (sizeof(T) == 4)                                               \
      asm volatile(opcode ".u32 %0, %0, %1;" : "+r"(left) : "r"(right));        \
    else                                                                        \
      asm volatile(opcode ".u64 %0, %0, %1;" : "+l"(left) : "l"(right));        \
  }
  KP_DETAIL_LINK("add.cc", false, false, true)
  KP_DETAIL_LINK("addc", false, true, false)
  KP_DETAIL_LINK("addc.cc", false, true, true)
  KP_DETAIL_LINK("sub.cc", true, false, true)
  KP_DETAIL_LINK("subc", true, true, false)
  KP_DETAIL_LINK("subc.cc", true, true, true)
#undef KP_DETAIL_LINK
  return left;
}

}  // namespace detail

KP_FN_ACC inline size_t cvta_generic_to_shared(const void* pointer) {
  return __cvta_generic_to_shared(pointer);
}
KP_FN_ACC inline void* cvta_shared_to_generic(size_t address) {
  return __cvta_shared_to_generic(address);
}

namespace ptx {
KP_FN_ACC inline unsigned dynamic_shared_size() {
  unsigned bytes;
  asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(bytes));
  return bytes;
}
KP_FN_ACC inline unsigned long long global_timer() {
  unsigned long long now;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  return now;
}
}  // namespace ptx

#else

namespace detail {

KP_FN_ACC inline bool& carry_flag() {
  KP_SHARED bool flags[max_block_threads];
  return flags[rank_in_block(Acc())];
}

template <bool Subtracts, bool Reads, bool Writes, class T>
KP_FN_ACC inline T carried(T left, T right) {
  return detail::with_carry<Subtracts, Reads, Writes>(left, right, carry_flag());
}

using SharedPointer = __attribute__((address_space(3))) char*;

}  // namespace detail

KP_FN_ACC inline size_t cvta_generic_to_shared(const void* pointer) {
  return (size_t)(detail::SharedPointer)pointer;
}
KP_FN_ACC inline void* cvta_shared_to_generic(size_t address) {
  return (void*)(detail::SharedPointer)address;
}

namespace ptx {
// The eighth word of a dispatch packet is the size of all the block's shared memory.
KP_FN_ACC inline unsigned dynamic_shared_size() {
  using Words = __attribute__((address_space(4))) const unsigned*;
  return ((Words)__builtin_amdgcn_dispatch_ptr())[7] - __builtin_amdgcn_groupstaticsize();
}
// The steady counter of AMD's GPUs ticks at 100 MHz.
KP_FN_ACC inline unsigned long long global_timer() { return 10 * __builtin_amdgcn_s_memrealtime(); }
}  // namespace ptx

#endif

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
