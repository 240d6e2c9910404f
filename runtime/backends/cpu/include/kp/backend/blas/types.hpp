// What a handle holds on a CPU.
#pragma once

#include <kp/data_type.hpp>
#include <kp/tables/blas.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas::types {

struct Context {
  QueueHandle queue = nullptr;
  PointerMode pointer_mode = host_pointers;
  MathMode math_mode = default_math;
  AtomicsMode atomics_mode = atomics_not_allowed;
};

}  // namespace blas::types
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
