// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Matrix products that objects describe.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <type_traits>

#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {

// As kp::types, this keeps argument-dependent lookup from finding the calls.
namespace types {
struct Context;
using LtHandle = Context*;
struct MatrixLayout;
using MatrixLayoutHandle = MatrixLayout*;
struct Matmul;
using MatmulHandle = Matmul*;
struct Preference;
using PreferenceHandle = Preference*;
struct MatmulAlgorithm {
  uint64_t data[8];
};
struct Heuristic {
  MatmulAlgorithm algo;
  size_t workspaceSize;
  Status state;
  float wavesCount;
  int reserved[4];
};
enum Epilogue {
  no_epilogue = 1,
  relu = 2,
  add_bias = 4,
  bias_and_relu = 6,
  gelu = 32,
  bias_and_gelu = 36,
  relu_keeping_mask = 130,
  bias_and_relu_keeping_mask = 134,
  relu_gradient = 136,
  relu_and_bias_gradients = 152,
  gelu_keeping_input = 160,
  bias_and_gelu_keeping_input = 164,
  gelu_gradient = 192,
  gelu_and_bias_gradients = 208,
  bias_gradient_of_a = 256,
  bias_gradient_of_b = 512,
};
enum Order {
  by_columns = 0,
  by_rows = 1,
};
enum LtPointerMode {
  lt_host_pointers = 0,
  lt_device_pointers = 1,
};
enum LayoutAttribute {
  layout_batch_count = 5,
  layout_batch_stride = 6,
  layout_type = 0,
  layout_order = 1,
  layout_rows = 2,
  layout_columns = 3,
  layout_leading = 4,
};
enum MatmulAttribute {
  matmul_scale_type = 1,
  matmul_pointer_mode = 2,
  matmul_operation_a = 3,
  matmul_operation_b = 4,
  matmul_epilogue = 7,
  matmul_bias = 8,
  matmul_compute_type = 0,
  matmul_bias_stride = 10,
  matmul_bias_type = 26,
  matmul_auxiliary = 11,
  matmul_auxiliary_leading = 12,
  matmul_auxiliary_stride = 13,
  matmul_auxiliary_type = 22,
};
enum PreferenceAttribute {
  max_workspace_bytes = 1,
  min_alignment_a = 5,
  min_alignment_b = 6,
  min_alignment_c = 7,
  min_alignment_d = 8,
};
}  // namespace types
using namespace types;


}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
