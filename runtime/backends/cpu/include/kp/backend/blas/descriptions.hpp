// The objects that describe a product on a CPU.
#pragma once

#include <cstring>

#include <kp/backend/blas/handle.hpp>
#include <kp/tables/blas_lt.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {
namespace types {

// None is larger than its counterpart in cuBLASLt, whose memory holds it for a caller in C.
struct MatrixLayout {
  DataType type;
  uint64_t rows, columns;
  int64_t leading, stride = 0;
  int32_t count = 1;
  Order order = by_columns;
};

struct Matmul {
  ComputeType compute;
  DataType scale;
  PointerMode pointer_mode = host_pointers;
  Operation op_a = no_transpose, op_b = no_transpose;
  Epilogue epilogue = no_epilogue;
  void *bias = nullptr, *auxiliary = nullptr;
  int32_t bias_type = -1, auxiliary_type = -1;  // With -1, that of the result.
  int64_t bias_stride = 0, auxiliary_leading = 0, auxiliary_stride = 0;
};

struct Preference {
  uint64_t workspace_bytes = 0;
  uint32_t alignment = 256;
};

}  // namespace types

namespace detail {

struct Field {
  void* address = nullptr;
  size_t bytes = 0;
};

template <class T>
Field field(T& member) {
  return {static_cast<void*>(&member), sizeof member};  // NOLINT(bugprone-sizeof-expression)
}

inline Field field_of(MatrixLayout& layout, LayoutAttribute attribute) {
  switch (attribute) {
    case layout_type: return field(layout.type);
    case layout_order: return field(layout.order);
    case layout_rows: return field(layout.rows);
    case layout_columns: return field(layout.columns);
    case layout_leading: return field(layout.leading);
    case layout_batch_count: return field(layout.count);
    case layout_batch_stride: return field(layout.stride);
  }
  return {};
}

inline Field field_of(Matmul& how, MatmulAttribute attribute) {
  switch (attribute) {
    case matmul_compute_type: return field(how.compute);
    case matmul_scale_type: return field(how.scale);
    case matmul_pointer_mode: return field(how.pointer_mode);
    case matmul_operation_a: return field(how.op_a);
    case matmul_operation_b: return field(how.op_b);
    case matmul_epilogue: return field(how.epilogue);
    case matmul_bias: return field(how.bias);
    case matmul_bias_type: return field(how.bias_type);
    case matmul_bias_stride: return field(how.bias_stride);
    case matmul_auxiliary: return field(how.auxiliary);
    case matmul_auxiliary_type: return field(how.auxiliary_type);
    case matmul_auxiliary_leading: return field(how.auxiliary_leading);
    case matmul_auxiliary_stride: return field(how.auxiliary_stride);
  }
  return {};
}

// The one algorithm takes any alignment.
inline Field field_of(Preference& preference, PreferenceAttribute attribute) {
  return attribute == max_workspace_bytes ? field(preference.workspace_bytes)
                                          : field(preference.alignment);
}

template <class Object, class Attribute>
Status set_field(Object* object, Attribute attribute, const void* value, size_t bytes) {
  if (!object) return invalid_value;
  const Field target = field_of(*object, attribute);
  if (!target.address) return not_supported;
  if (!value || bytes != target.bytes) return invalid_value;
  std::memcpy(target.address, value, bytes);
  return success;
}

// With no room, it gives the size alone.
template <class Object, class Attribute>
Status get_field(Object* object, Attribute attribute, void* value, size_t bytes, size_t* written) {
  if (!object) return invalid_value;
  const Field source = field_of(*object, attribute);
  if (!source.address) return not_supported;
  if (bytes == 0 ? !written : !value || bytes != source.bytes) return invalid_value;
  if (bytes != 0) std::memcpy(value, source.address, bytes);
  if (written) *written = source.bytes;
  return success;
}

template <class T>
Status discard(T* object) {
  delete object;
  return success;
}

}  // namespace detail

inline constexpr auto create_lt = create;
inline constexpr auto destroy_lt = destroy;
inline constexpr auto destroy_layout = detail::discard<MatrixLayout>;
inline constexpr auto destroy_matmul = detail::discard<Matmul>;
inline constexpr auto destroy_preference = detail::discard<Preference>;
inline constexpr auto set_layout_attribute = detail::set_field<MatrixLayout, LayoutAttribute>;
inline constexpr auto get_layout_attribute = detail::get_field<MatrixLayout, LayoutAttribute>;
inline constexpr auto set_matmul_attribute = detail::set_field<Matmul, MatmulAttribute>;
inline constexpr auto get_matmul_attribute = detail::get_field<Matmul, MatmulAttribute>;
inline constexpr auto set_preference_attribute = detail::set_field<Preference, PreferenceAttribute>;

inline Status init_layout(MatrixLayout* layout, DataType type, uint64_t rows, uint64_t columns,
                          int64_t leading) {
  *layout = {type, rows, columns, leading};
  return success;
}
inline Status create_layout(MatrixLayout** layout, DataType type, uint64_t rows, uint64_t columns,
                            int64_t leading) {
  return init_layout(*layout = new MatrixLayout, type, rows, columns, leading);
}

inline Status init_matmul(Matmul* how, ComputeType compute, DataType scale) {
  *how = {compute, scale};
  return success;
}
inline Status create_matmul(Matmul** how, ComputeType compute, DataType scale) {
  return init_matmul(*how = new Matmul, compute, scale);
}

inline Status init_preference(Preference* preference) {
  *preference = {};
  return success;
}
inline Status create_preference(Preference** preference) {
  return init_preference(*preference = new Preference);
}

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
