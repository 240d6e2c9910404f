// On a GPU an Acc is empty, and reads the hardware's registers.
#pragma once

#include <kp/detail/config.hpp>
#include <kp/math/vector_types.hpp>

// A host compiler never calls these, but it may have to parse a header that does.
#if KP_GPU_COMPILER
#define KP_DETAIL_REGISTERS(name) {name.x, name.y, name.z}
#define KP_DETAIL_GLOBAL(axis) (blockIdx.axis * blockDim.axis + threadIdx.axis)
#else
#define KP_DETAIL_REGISTERS(name) {0, 0, 0}
#define KP_DETAIL_GLOBAL(axis) 0
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

#if KP_DETAIL_HAS_TOOLKIT
// Its copy constructor has it returned in memory. nvcc then drops the axes that the caller ignores
// before they can take the place of later reads, which would reorder the kernel's instructions.
template <class Vector>
struct Axes : Vector {
  KP_FN_ACC Axes(unsigned x, unsigned y, unsigned z) : Vector{x, y, z} {}
  KP_FN_ACC Axes(const Axes& other) : Vector{other.x, other.y, other.z} {}
  Axes& operator=(const Axes&) = default;
  using Vector::operator=;
};
#else
template <class Vector>
using Axes = Vector;
#endif

}  // namespace detail

namespace types {

struct Block {
  KP_FN_ACC detail::Axes<uint3> index() const { return KP_DETAIL_REGISTERS(blockIdx); }
  KP_FN_ACC detail::Axes<dim3> size() const { return KP_DETAIL_REGISTERS(blockDim); }
  KP_FN_ACC detail::Axes<dim3> grid_size() const { return KP_DETAIL_REGISTERS(gridDim); }

  // For the runtime alone. A part of a block, such as Threads, may lack the calling thread.
  bool has_caller_ = true;
};

struct Acc {
  KP_FN_ACC detail::Axes<uint3> thread() const { return KP_DETAIL_REGISTERS(threadIdx); }
  KP_FN_ACC detail::Axes<uint3> block() const { return KP_DETAIL_REGISTERS(blockIdx); }
  KP_FN_ACC detail::Axes<dim3> block_size() const { return KP_DETAIL_REGISTERS(blockDim); }
  KP_FN_ACC detail::Axes<dim3> grid_size() const { return KP_DETAIL_REGISTERS(gridDim); }
  KP_FN_ACC detail::Axes<uint3> global() const {
    return {KP_DETAIL_GLOBAL(x), KP_DETAIL_GLOBAL(y), KP_DETAIL_GLOBAL(z)};
  }
  KP_FN_HOST_ACC constexpr operator Block() const { return {}; }
};

}  // namespace types

namespace detail {
KP_FN_HOST_ACC inline bool has_caller(const Block& block) { return block.has_caller_; }
KP_FN_HOST_ACC inline void make_part(Block& block, bool with_caller) {
  block.has_caller_ = with_caller;
}
// Whether the caller is to go where the part does.
KP_FN_HOST_ACC inline bool follows(const Block& part) { return part.has_caller_; }
// Lives as long as a region runs.
struct RegionScope {
  KP_FN_HOST_ACC explicit RegionScope(const Block&) {}
};
}  // namespace detail

KP_FN_HOST_ACC constexpr Acc current_acc() { return {}; }

KP_FN_HOST_ACC constexpr bool in_kernel() { return KP_DEVICE_PASS; }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#undef KP_DETAIL_REGISTERS
#undef KP_DETAIL_GLOBAL
