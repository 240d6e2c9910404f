// What PTX keeps outside its operands: the carry flag, the time, and addresses in shared memory.
#pragma once

#include <time.h>

#include <kp/acc.hpp>
#include <kp/detail/carry.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Threads change places only at waits, which no chain of carries spans.
inline __thread bool carry_flag;

template <bool Subtracts, bool Reads, bool Writes, class T>
inline T carried(T left, T right) {
  return detail::with_carry<Subtracts, Reads, Writes>(left, right, carry_flag);
}

// Static shared memory is thread-local storage, close to thread_state, and dynamic shared memory
// is not. Each has a window in the 32 bits of an address.
inline constexpr size_t dynamic_window = size_t{1} << 24, static_origin = size_t{1} << 30;

inline size_t static_shared_base() {
  constexpr size_t alignment = 1024;
  return reinterpret_cast<size_t>(&thread_state) / alignment * alignment - static_origin;
}

}  // namespace detail

inline size_t cvta_generic_to_shared(const void* pointer) {
  const auto address = reinterpret_cast<size_t>(pointer);
  const size_t dynamic = address - reinterpret_cast<size_t>(detail::thread_state.dynamic_shared);
  constexpr size_t most_dynamic = 227 << 10;
  return dynamic <= most_dynamic ? dynamic : address - detail::static_shared_base();
}

inline void* cvta_shared_to_generic(size_t address) {
  if (address < detail::dynamic_window)
    return static_cast<char*>(detail::thread_state.dynamic_shared) + address;
  return reinterpret_cast<void*>(detail::static_shared_base() +
                                 address);  // NOLINT(performance-no-int-to-ptr)
}

namespace ptx {

inline unsigned dynamic_shared_size() { return detail::thread_state.dynamic_shared_bytes; }

inline unsigned long long global_timer() {
  timespec now = {};
  clock_gettime(CLOCK_REALTIME, &now);
  return now.tv_sec * 1000000000ULL + now.tv_nsec;
}

}  // namespace ptx
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
