// Memory fences for the block, the device and the whole system.
#pragma once

#include <kp/backend/atomic.hpp>
#include <kp/backend/native_or_portable.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

KP_FN_ACC KP_DETAIL_TAG("fence") inline void thread_fence_block() {
  KP_DETAIL_ON_GPU(__threadfence_block(), detail::atomics::Block::fence());
}
KP_FN_ACC KP_DETAIL_TAG("fence") inline void thread_fence() {
  KP_DETAIL_ON_GPU(__threadfence(), detail::atomics::Device::fence());
}
KP_FN_ACC KP_DETAIL_TAG("fence") inline void thread_fence_system() {
  KP_DETAIL_ON_GPU(__threadfence_system(), detail::atomics::System::fence());
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
