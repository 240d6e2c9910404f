// General matrix products: single, batched and of mixed types. All are one routine.
#pragma once

#include <cmath>
#include <vector>

#include <kp/backend/blas/matrices.hpp>
#include <kp/backend/blas/vectors.hpp>
#include <kp/bfloat16.hpp>
#include <kp/half.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {
namespace detail {

// Calls `use` with a value of the type, and says whether there is such a type.
template <class Use>
bool with_real_type(DataType type, const Use& use) {
  if (type == real_32f)
    use(float());
  else if (type == real_64f)
    use(double());
  else if (type == real_16f)
    use(half());
  else if (type == real_16bf)
    use(bfloat16());
  else if (type == real_8i)
    use(static_cast<signed char>(0));
  else if (type == real_32i)
    use(int());
  else
    return false;
  return true;
}

template <class T>
inline constexpr DataType type_of = std::is_same_v<T, float>     ? real_32f
                                    : std::is_same_v<T, double>  ? real_64f
                                    : std::is_same_v<T, float2>  ? complex_32f
                                    : std::is_same_v<T, double2> ? complex_64f
                                                                 : real_16f;

inline size_t size_of(DataType type) {
  size_t size = type == complex_32f ? sizeof(float2) : sizeof(double2);
  with_real_type(type, [&](auto value) { size = sizeof(value); });
  return size;
}

// The matrices of a batch, which are listed in `each` or else `stride` elements apart.
struct Operand {
  void* at(int index) const {
    return const_cast<void*>(each ? each[index]
                                  : static_cast<const char*>(first) +
                                        index * stride * static_cast<long long>(size_of(type)));
  }

  const void* first;
  const void* const* each;
  DataType type;
  int leading;
  long long stride;
};

struct Product {
  Operation op_a, op_b;
  int m, n, k;
  Operand a, b, c;
  int count;
};

// A dense copy in type T.
template <class T>
std::vector<T> widened(const Operand& from, int index, int rows, int columns, Operation op) {
  if (op != no_transpose) std::swap(rows, columns);
  std::vector<T> copy(static_cast<size_t>(rows) * columns);
  with_real_type(from.type, [&](auto kind) {
    const auto* source = static_cast<const decltype(kind)*>(from.at(index));
    detail::assign(rows, columns, copy.data(), rows, [&](int i, long long j) {
      return element_cast<T>(source[i + j * from.leading]);
    });
  });
  return copy;
}

// Narrow operands are multiplied as T, and the result is rounded once.
template <class T>
void multiply_widened(const Product& p, int index, T alpha, T beta) {
  const std::vector<T> a = widened<T>(p.a, index, p.m, p.k, p.op_a),
                       b = widened<T>(p.b, index, p.k, p.n, p.op_b);
  std::vector<T> c = widened<T>(p.c, index, p.m, p.n, no_transpose);
  detail::invoke(fortran::gemm<T>, p.op_a, p.op_b, p.m, p.n, p.k, &alpha, a.data(),
                 std::max(1, p.op_a == no_transpose ? p.m : p.k), b.data(),
                 std::max(1, p.op_b == no_transpose ? p.k : p.n), &beta, c.data(),
                 std::max(1, p.m));
  with_real_type(p.c.type, [&](auto kind) {
    using Out = decltype(kind);
    detail::assign(p.m, p.n, static_cast<Out*>(p.c.at(index)), p.c.leading,
                   [&](int i, long long j) {
                     if constexpr (std::is_integral_v<Out>)
                       return static_cast<Out>(std::llrint(c[i + j * p.m]));
                     else
                       return element_cast<Out>(c[i + j * p.m]);
                   });
  });
}

// The factors are of type T.
template <class T>
Status multiply(Handle handle, const Product& p, const void* alpha, const void* beta) {
  const bool is_valid = alpha && beta && p.count >= 0 && fits(p.m, p.k, p.a.leading, p.op_a) &&
                        fits(p.k, p.n, p.b.leading, p.op_b) && fits(p.m, p.n, p.c.leading);
  const Scalar first(handle, static_cast<const T*>(alpha)),
      second(handle, static_cast<const T*>(beta));
  return detail::submit(handle, is_valid, [=] {
    for (int i = 0; i < p.count; ++i) {
      // A double holds any sum of products of bytes exactly.
      if constexpr (std::is_same_v<T, int>)
        multiply_widened<double>(p, i, first.value(), second.value());
      else if constexpr (std::is_same_v<T, half>)
        multiply_widened(p, i, element_cast<float>(first.value()),
                         element_cast<float>(second.value()));
      else if (p.a.type == type_of<T>)
        detail::invoke(fortran::gemm<T>, p.op_a, p.op_b, p.m, p.n, p.k, first, p.a.at(i),
                       p.a.leading, p.b.at(i), p.b.leading, second, p.c.at(i), p.c.leading);
      else if constexpr (std::is_same_v<T, float>)
        multiply_widened<float>(p, i, first.value(), second.value());
    }
  });
}

// Before CUDA 11 the type of a computation was an element type. The two have no number in common.
struct AnyComputeType {
  constexpr AnyComputeType(ComputeType type) : value(type) {}
  constexpr AnyComputeType(DataType type) : value(type) {}

  bool is(DataType type, ComputeType compute) const {
    return value == type || (value & ~1U) == compute;
  }
  bool is_single() const {
    return is(real_32f, compute_32f) || is(complex_32f, compute_32f_fast_16f) ||
           value == compute_32f_fast_tf32;
  }

  unsigned value;
};

inline Status multiply_mixed(Handle handle, const Product& p, const void* alpha, const void* beta,
                             AnyComputeType compute) {
  const auto has = [&](DataType in, DataType out) {
    return p.a.type == in && p.b.type == in && p.c.type == out;
  };
  if (compute.is(real_16f, compute_16f) && has(real_16f, real_16f))
    return multiply<half>(handle, p, alpha, beta);
  if (compute.is(real_32i, compute_32i) && has(real_8i, real_32i))
    return multiply<int>(handle, p, alpha, beta);
  if (compute.is(real_64f, compute_64f) && has(real_64f, real_64f))
    return multiply<double>(handle, p, alpha, beta);
  if (compute.is(complex_64f, compute_64f) && has(complex_64f, complex_64f))
    return multiply<double2>(handle, p, alpha, beta);
  if (compute.is_single() && has(complex_32f, complex_32f))
    return multiply<float2>(handle, p, alpha, beta);
  for (const DataType in : {real_32f, real_16f, real_16bf, real_8i})
    if (compute.is_single() && (has(in, real_32f) || (in != real_8i && has(in, in))))
      return multiply<float>(handle, p, alpha, beta);
  return not_supported;
}

template <class T>
Operand listed(T* const* each, DataType type, int leading) {
  return {nullptr, reinterpret_cast<const void* const*>(each), type, leading, 0};
}

}  // namespace detail

template <class T>
Status gemm_strided_batched(Handle handle, Operation op_a, Operation op_b, int m, int n, int k,
                            const T* alpha, const T* a, int lda, long long stride_a, const T* b,
                            int ldb, long long stride_b, const T* beta, T* c, int ldc,
                            long long stride_c, int count) {
  constexpr DataType type = detail::type_of<T>;
  return detail::multiply<T>(handle,
                             {op_a,
                              op_b,
                              m,
                              n,
                              k,
                              {a, nullptr, type, lda, stride_a},
                              {b, nullptr, type, ldb, stride_b},
                              {c, nullptr, type, ldc, stride_c},
                              count},
                             alpha, beta);
}

template <class T>
Status gemm(Handle handle, Operation op_a, Operation op_b, int m, int n, int k, const T* alpha,
            const T* a, int lda, const T* b, int ldb, const T* beta, T* c, int ldc) {
  return blas::gemm_strided_batched(handle, op_a, op_b, m, n, k, alpha, a, lda, 0, b, ldb, 0, beta,
                                    c, ldc, 0, 1);
}

template <class T>
Status gemm_batched(Handle handle, Operation op_a, Operation op_b, int m, int n, int k,
                    const T* alpha, const T* const* a, int lda, const T* const* b, int ldb,
                    const T* beta, T* const* c, int ldc, int count) {
  constexpr DataType type = detail::type_of<T>;
  return detail::multiply<T>(handle,
                             {op_a, op_b, m, n, k, detail::listed(a, type, lda),
                              detail::listed(b, type, ldb), detail::listed(c, type, ldc), count},
                             alpha, beta);
}

inline Status gemm_strided_batched_ex(Handle handle, Operation op_a, Operation op_b, int m, int n,
                                      int k, const void* alpha, const void* a, DataType type_a,
                                      int lda, long long stride_a, const void* b, DataType type_b,
                                      int ldb, long long stride_b, const void* beta, void* c,
                                      DataType type_c, int ldc, long long stride_c, int count,
                                      detail::AnyComputeType compute, Algorithm) {
  return detail::multiply_mixed(handle,
                                {op_a,
                                 op_b,
                                 m,
                                 n,
                                 k,
                                 {a, nullptr, type_a, lda, stride_a},
                                 {b, nullptr, type_b, ldb, stride_b},
                                 {c, nullptr, type_c, ldc, stride_c},
                                 count},
                                alpha, beta, compute);
}

inline Status gemm_ex(Handle handle, Operation op_a, Operation op_b, int m, int n, int k,
                      const void* alpha, const void* a, DataType type_a, int lda, const void* b,
                      DataType type_b, int ldb, const void* beta, void* c, DataType type_c, int ldc,
                      detail::AnyComputeType compute, Algorithm algorithm) {
  return gemm_strided_batched_ex(handle, op_a, op_b, m, n, k, alpha, a, type_a, lda, 0, b, type_b,
                                 ldb, 0, beta, c, type_c, ldc, 0, 1, compute, algorithm);
}

inline Status gemm_batched_ex(Handle handle, Operation op_a, Operation op_b, int m, int n, int k,
                              const void* alpha, const void* const* a, DataType type_a, int lda,
                              const void* const* b, DataType type_b, int ldb, const void* beta,
                              void* const* c, DataType type_c, int ldc, int count,
                              detail::AnyComputeType compute, Algorithm) {
  return detail::multiply_mixed(
      handle,
      {op_a, op_b, m, n, k, detail::listed(a, type_a, lda), detail::listed(b, type_b, ldb),
       detail::listed(c, type_c, ldc), count},
      alpha, beta, compute);
}

inline Status dot_ex(Handle handle, int n, const void* x, DataType type_x, int incx, const void* y,
                     DataType type_y, int incy, void* result, DataType type, DataType compute) {
  const auto dot_as = [&](auto kind) {
    using T = decltype(kind);
    return blas::dot<T>(handle, n, static_cast<const T*>(x), incx, static_cast<const T*>(y), incy,
                        static_cast<T*>(result));
  };
  const bool is_narrow = type == real_16f || type == real_16bf;
  if (type_x != type || type_y != type || compute != (is_narrow ? real_32f : type))
    return not_supported;
  if (is_narrow) return type == real_16f ? dot_as(half()) : dot_as(bfloat16());
  if (type == real_32f || type == real_64f)
    return type == real_32f ? dot_as(float()) : dot_as(double());
  return type == complex_32f   ? dot_as(float2())
         : type == complex_64f ? dot_as(double2())
                               : not_supported;
}

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
