// PyTorch on a CPU, where kernels take CPU tensors.
#pragma once

#include <ATen/Parallel.h>
#include <c10/core/Stream.h>

#include <kp/backend/embedding.hpp>
#include <kp/torch/checks.hpp>

// An operator's own CPU kernel wins over these keys, whichever is registered first.
#define KP_TORCH_KEY CompositeExplicitAutograd
#define KP_TORCH_AUTOGRAD_KEY Autograd

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace torch {

inline constexpr c10::DeviceType device_type = c10::kCPU;

inline QueueHandle handle_of(c10::Stream) { return nullptr; }

// Each unit has its own, since each extension in a process has its own core to tell.
[[gnu::constructor(101)]] static void embed_runtime() {
  static constexpr detail::Framework pytorch = {at::get_num_threads, check};
  detail::embed_in(pytorch);
}

}  // namespace torch
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
