// On a GPU an Acc is empty, and reads the hardware's registers.
#pragma once

#include <kp/detail/config.hpp>
#include <kp/math/vector_types.hpp>

// A host compiler never calls these, but it may have to parse a header that does.
#if KP_GPU_COMPILER
#define KP_DETAIL_REGISTERS(name) {name.x, name.y, name.z}
#else
#define KP_DETAIL_REGISTERS(name) \
  {                               \
  }
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

struct Block {
  KP_FN_ACC uint3 index() const { return KP_DETAIL_REGISTERS(blockIdx); }
  KP_FN_ACC dim3 size() const { return KP_DETAIL_REGISTERS(blockDim); }
  KP_FN_ACC dim3 grid_size() const { return KP_DETAIL_REGISTERS(gridDim); }
};

struct Acc {
  KP_FN_ACC uint3 thread() const { return KP_DETAIL_REGISTERS(threadIdx); }
  KP_FN_ACC uint3 block() const { return Block().index(); }
  KP_FN_ACC dim3 block_size() const { return Block().size(); }
  KP_FN_ACC dim3 grid_size() const { return Block().grid_size(); }
  KP_FN_ACC uint3 global() const {
    return {block().x * block_size().x + thread().x, block().y * block_size().y + thread().y,
            block().z * block_size().z + thread().z};
  }
  KP_FN_HOST_ACC constexpr operator Block() const { return {}; }
};

}  // namespace types

KP_FN_HOST_ACC constexpr Acc current_acc() { return {}; }

KP_FN_HOST_ACC constexpr bool in_kernel() { return KP_DEVICE_PASS; }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#undef KP_DETAIL_REGISTERS
