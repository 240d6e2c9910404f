// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The declarations of <kp/occupancy.hpp> that have counterparts in C and in CUDA.
#pragma once

#include <kp/kernel_handle.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

inline constexpr int occupancy_default = 0x00;
inline constexpr int occupancy_disable_caching_override = 0x01;
// Blocks on one multiprocessor.
Error max_active_blocks(int* blocks, const void* kernel, int block_size, size_t shared_bytes);
Error max_active_blocks_with_flags(int* blocks, const void* kernel, int block_size, size_t shared_bytes, unsigned flags);
// The most dynamic shared memory that still lets `blocks` blocks share a multiprocessor.
Error available_dynamic_shared(size_t* shared_bytes, const void* kernel, int blocks, int block_size);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
