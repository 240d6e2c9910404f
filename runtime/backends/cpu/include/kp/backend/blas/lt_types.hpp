// The enumerations of described products on a CPU, with cuBLASLt's numbers.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas::types {

enum Epilogue {
  no_epilogue = 1,
  relu = 2,
  add_bias = 4,
  bias_and_relu = 6,
  gelu = 32,
  bias_and_gelu = 36,
};
enum LayoutAttribute {
  layout_batch_count = 5,
  layout_batch_stride = 6,
};
enum MatmulAttribute {
  matmul_scale_type = 1,
  matmul_pointer_mode = 2,
  matmul_operation_a = 3,
  matmul_operation_b = 4,
  matmul_epilogue = 7,
  matmul_bias = 8,
};
enum PreferenceAttribute {
  max_workspace_bytes = 1,
};

}  // namespace blas::types
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
