// Described products on a CPU, for matrices in column order.
#pragma once

#include <stdint.h>

#include <cstring>

#include <kp/backend/blas/lt_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {
namespace types {

// None is larger than its counterpart in cuBLASLt, whose memory holds it under the stand-in.
struct MatrixLayout {
  DataType type;
  int32_t count;
  uint64_t rows, columns;
  int64_t leading, stride;
};

struct Matmul {
  ComputeType compute;
  DataType scale;
  PointerMode pointer_mode;
  Operation op_a, op_b;
  Epilogue epilogue;
  const void* bias;
};

struct Preference {
  uint64_t workspace_bytes;
};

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

}  // namespace types

using LtHandle = Handle;
using MatrixLayoutHandle = MatrixLayout*;
using MatmulHandle = Matmul*;
using PreferenceHandle = Preference*;

namespace detail {

template <class T>
Status store(T& field, const void* value, size_t bytes) {
  if (!value || bytes != sizeof field) return invalid_value;  // NOLINT(bugprone-sizeof-expression)
  std::memcpy(static_cast<void*>(&field), value, bytes);
  return success;
}

template <class T>
Status discard(T* object) {
  delete object;
  return success;
}

inline Status describe(const Matmul& how, const MatrixLayout& a, const MatrixLayout& b,
                       const MatrixLayout& c, const MatrixLayout& d, Product& product) {
  const bool turns_a = how.op_a != no_transpose, turns_b = how.op_b != no_transpose;
  const uint64_t k = turns_a ? a.rows : a.columns;
  if ((turns_a ? a.columns : a.rows) != d.rows || (turns_b ? b.rows : b.columns) != d.columns ||
      (turns_b ? b.columns : b.rows) != k || c.rows != d.rows || c.columns != d.columns ||
      a.count != d.count || b.count != d.count || c.count != d.count)
    return invalid_value;
  const auto operand = [](const MatrixLayout& of) {
    return Operand{nullptr, nullptr, of.type, static_cast<int>(of.leading), of.stride};
  };
  product = {how.op_a,
             how.op_b,
             static_cast<int>(d.rows),
             static_cast<int>(d.columns),
             static_cast<int>(k),
             operand(a),
             operand(b),
             operand(d),
             d.count};

  const AnyComputeType compute = how.compute;
  const bool is_complex = d.type == complex_32f || d.type == complex_64f;
  const DataType scale = is_complex || !compute.is_single() ? d.type : real_32f;
  const bool is_known =
      how.scale == scale && c.type == d.type && how.pointer_mode <= device_pointers &&
      (how.epilogue == no_epilogue ||
       (!is_complex && scale != real_32i && (how.epilogue & ~(add_bias | relu | gelu)) == 0)) &&
      std::max<uint64_t>({d.rows, d.columns, k,
                          static_cast<uint64_t>(std::max({a.leading, b.leading, d.leading}))}) <=
          INT_MAX;
  // With no handle, this only checks the types.
  return is_known && multiply_mixed(nullptr, product, nullptr, nullptr, compute) != not_supported
             ? success
             : not_supported;
}

// The bias has the type of the result, and one element for each row.
inline void finish(const Matmul& how, const Product& p, int index) {
  with_real_type(p.c.type, [&](auto kind) {
    using T = decltype(kind);
    T* const d = static_cast<T*>(p.c.at(index));
    detail::assign(p.m, p.n, d, p.c.leading, [&](int i, long long j) {
      auto x = static_cast<double>(d[i + j * p.c.leading]);
      if (how.epilogue & add_bias) x += static_cast<double>(static_cast<const T*>(how.bias)[i]);
      if (how.epilogue & relu) x = std::max(x, 0.0);
      if (how.epilogue & gelu)
        x *= (1 + std::tanh(0.7978845608028654 * (x + 0.044715 * x * x * x))) / 2;
      return static_cast<T>(x);
    });
  });
}

}  // namespace detail

inline constexpr auto create_lt = create;
inline constexpr auto destroy_lt = destroy;
inline constexpr auto destroy_layout = detail::discard<MatrixLayout>;
inline constexpr auto destroy_matmul = detail::discard<Matmul>;
inline constexpr auto destroy_preference = detail::discard<Preference>;

inline Status init_layout(MatrixLayout* layout, DataType type, uint64_t rows, uint64_t columns,
                          int64_t leading) {
  *layout = {type, 1, rows, columns, leading, 0};
  return success;
}
inline Status create_layout(MatrixLayout** layout, DataType type, uint64_t rows, uint64_t columns,
                            int64_t leading) {
  return init_layout(*layout = new MatrixLayout, type, rows, columns, leading);
}
inline Status set_layout_attribute(MatrixLayout* layout, LayoutAttribute attribute,
                                   const void* value, size_t bytes) {
  if (attribute == layout_batch_count) return detail::store(layout->count, value, bytes);
  return attribute == layout_batch_stride ? detail::store(layout->stride, value, bytes)
                                          : not_supported;
}

inline Status init_matmul(Matmul* how, ComputeType compute, DataType scale) {
  *how = {compute, scale, host_pointers, no_transpose, no_transpose, no_epilogue, nullptr};
  return success;
}
inline Status create_matmul(Matmul** how, ComputeType compute, DataType scale) {
  return init_matmul(*how = new Matmul, compute, scale);
}
inline Status set_matmul_attribute(Matmul* how, MatmulAttribute attribute, const void* value,
                                   size_t bytes) {
  switch (attribute) {
    case matmul_scale_type: return detail::store(how->scale, value, bytes);
    case matmul_pointer_mode: return detail::store(how->pointer_mode, value, bytes);
    case matmul_operation_a: return detail::store(how->op_a, value, bytes);
    case matmul_operation_b: return detail::store(how->op_b, value, bytes);
    case matmul_epilogue: return detail::store(how->epilogue, value, bytes);
    case matmul_bias: return detail::store(how->bias, value, bytes);
    default: return not_supported;
  }
}

inline Status init_preference(Preference* preference) {
  *preference = {};
  return success;
}
inline Status create_preference(Preference** preference) {
  return init_preference(*preference = new Preference);
}
inline Status set_preference_attribute(Preference* preference, PreferenceAttribute attribute,
                                       const void* value, size_t bytes) {
  return attribute == max_workspace_bytes ? detail::store(preference->workspace_bytes, value, bytes)
                                          : not_supported;
}

// There is one algorithm, and it needs no workspace.
inline Status find_algorithms(LtHandle, Matmul* how, MatrixLayout* a, MatrixLayout* b,
                              MatrixLayout* c, MatrixLayout* d, Preference*, int wanted,
                              Heuristic* results, int* found) {
  detail::Product product = {};
  const Status status =
      wanted > 0 ? detail::describe(*how, *a, *b, *c, *d, product) : invalid_value;
  *found = status == success;
  if (*found) *results = {};
  return status;
}

inline Status matmul(LtHandle handle, Matmul* how, const void* alpha, const void* a,
                     MatrixLayout* of_a, const void* b, MatrixLayout* of_b, const void* beta,
                     const void* c, MatrixLayout* of_c, void* d, MatrixLayout* of_d,
                     const MatmulAlgorithm*, void*, size_t, QueueHandle queue) {
  if (!handle) return not_initialized;
  if (!c) c = d, of_c = of_d;
  detail::Product p = {};
  if (const Status status = detail::describe(*how, *of_a, *of_b, *of_c, *of_d, p)) return status;
  if (how->epilogue & add_bias && !how->bias) return invalid_value;
  p.a.first = a, p.b.first = b, p.c.first = d;

  Context context = {queue, how->pointer_mode};
  const detail::Operand addend = {c, nullptr, p.c.type, static_cast<int>(of_c->leading),
                                  of_c->stride};
  for (int i = 0; i < p.count && c != d; ++i)
    if (const Status status = detail::copy_matrix(p.m, p.n, detail::size_of(p.c.type), addend.at(i),
                                                  addend.leading, p.c.at(i), p.c.leading, &queue))
      return status;
  const Status status = detail::multiply_mixed(&context, p, alpha, beta, how->compute);
  if (status != success || how->epilogue == no_epilogue) return status;
  return detail::submit(&context, true, [p, copy = *how] {
    for (int i = 0; i < p.count; ++i) detail::finish(copy, p, i);
  });
}

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
