// What PTX keeps outside its operands. With no workers, a thread has no state for most of it.
#pragma once

#if KP_DETAIL_HAS_WORKERS
#include "../../../../cpu/include/kp/backend/ptx_state.hpp"
#else

#include <kp/backend/shared_memory.hpp>
#include <kp/detail/carry.hpp>

// The compiler refuses a call that is left in device code.
#define KP_DETAIL_NO_STATE [[gnu::error("kernport: this back end has no counterpart of the PTX")]]

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <bool Subtracts, bool Reads, bool Writes, class T>
KP_DETAIL_NO_STATE T carried(T left, T right);

struct SharedSize {
  unsigned bytes;
};

// Each thread stores the same value, so none has to wait.
template <class Function>
void keep_shared_size(const Function*, unsigned bytes) {
  detail::shared<SharedSize>().bytes = bytes;
}

}  // namespace detail

KP_DETAIL_NO_STATE size_t cvta_generic_to_shared(const void* pointer);
KP_DETAIL_NO_STATE void* cvta_shared_to_generic(size_t address);

namespace ptx {

#ifdef KP_BACKEND_SYCL
inline unsigned dynamic_shared_size() { return detail::shared<detail::SharedSize>().bytes; }
#else
inline unsigned dynamic_shared_size() { return detail::thread_state.dynamic_shared_bytes; }
#endif

KP_DETAIL_NO_STATE unsigned long long global_timer();

}  // namespace ptx
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#endif
