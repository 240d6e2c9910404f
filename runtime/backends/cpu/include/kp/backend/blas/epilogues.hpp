// What a described product does to its sums before it rounds and stores them.
#pragma once

#include <kp/backend/blas/descriptions.hpp>
#include <kp/backend/blas/products.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas::detail {

// With `add_bias`, `relu` and `gelu`, the bits that an epilogue's number is made of.
enum EpiloguePart {
  keeps_or_reads_auxiliary = 128,
  differentiates_relu = 8,
  sums_result = 16,
  differentiates_gelu = 64
};

inline bool needs_bias(Epilogue epilogue) {
  return epilogue & (+add_bias | sums_result | bias_gradient_of_a | bias_gradient_of_b);
}
inline bool has_mask(Epilogue epilogue) {
  return (epilogue & +keeps_or_reads_auxiliary) && (epilogue & (+relu | differentiates_relu));
}

inline bool is_epilogue(Epilogue epilogue) {
  for (const Epilogue known :
       {no_epilogue, relu, add_bias, bias_and_relu, gelu, bias_and_gelu, relu_keeping_mask,
        bias_and_relu_keeping_mask, relu_gradient, relu_and_bias_gradients, gelu_keeping_input,
        bias_and_gelu_keeping_input, gelu_gradient, gelu_and_bias_gradients, bias_gradient_of_a,
        bias_gradient_of_b})
    if (epilogue == known) return true;
  return false;
}

// By the approximation with tanh.
template <class T>
T gelu_of(T x, bool gives_slope) {
  constexpr T scale = 0.7978845608028654, cubic = 0.044715;
  const T bend = std::tanh(scale * (x + cubic * x * x * x));
  return gives_slope ? (1 + bend + x * (1 - bend * bend) * scale * (1 + 3 * cubic * x * x)) / 2
                     : x * (1 + bend) / 2;
}

template <class T>
void store_rounded(const Operand& to, int index, int rows, int columns, const T* values) {
  with_real_type(to.type, [&](auto kind) {
    using Out = decltype(kind);
    detail::assign(rows, columns, static_cast<Out*>(to.at(index)), to.leading,
                   [&](int i, long long j) { return element_cast<Out>(values[i + j * rows]); });
  });
}

// Of each row of a dense matrix, or with `by_columns` of each column.
template <class T>
std::vector<double> line_sums(const std::vector<T>& matrix, size_t rows, size_t columns,
                              bool by_columns) {
  std::vector<double> sums(by_columns ? columns : rows);
  for (size_t j = 0; j < columns; ++j)
    for (size_t i = 0; i < rows; ++i) sums[by_columns ? j : i] += matrix[i + j * rows];
  return sums;
}

// One product of a batch, worked out in T.
template <class T>
void multiply_and_finish(const Matmul& how, const Product& p, const Operand& addend, int index,
                         T alpha, T beta) {
  const Epilogue epilogue = how.epilogue;
  const auto typed = [&](int32_t type) {
    return type < 0 ? p.c.type : static_cast<DataType>(type);
  };
  const Operand bias = {how.bias, nullptr, typed(how.bias_type), 1, how.bias_stride},
                auxiliary = {how.auxiliary, nullptr, typed(how.auxiliary_type),
                             static_cast<int>(how.auxiliary_leading), how.auxiliary_stride};
  const bool turns_a = p.op_a != no_transpose, turns_b = p.op_b != no_transpose;
  const auto read = [&](const Operand& from, int rows, int columns, Operation op = no_transpose) {
    return widened<T>(from, index, rows, columns, op);
  };

  std::vector<T> sums = beta == 0 ? std::vector<T>(static_cast<size_t>(p.m) * p.n)
                                  : read(addend, p.m, p.n),
                 a, b;
  if (p.a.type != type_of<T> || epilogue == bias_gradient_of_a) a = read(p.a, p.m, p.k, p.op_a);
  if (p.b.type != type_of<T> || epilogue == bias_gradient_of_b) b = read(p.b, p.k, p.n, p.op_b);
  detail::invoke(fortran::gemm<T>, p.op_a, p.op_b, p.m, p.n, p.k, &alpha,
                 a.empty() ? p.a.at(index) : a.data(),
                 a.empty() ? p.a.leading
                 : turns_a ? p.k
                           : p.m,
                 b.empty() ? p.b.at(index) : b.data(),
                 b.empty() ? p.b.leading
                 : turns_b ? p.n
                           : p.k,
                 &beta, sums.data(), std::max(1, p.m));

  const auto change = [&](const auto& value) {
    detail::assign(p.m, p.n, sums.data(), p.m,
                   [&](int i, long long j) { return value(sums[i + j * p.m], i, j); });
  };
  // A bit for each element. A column starts at a whole byte.
  const auto mask_byte = [&](int i, long long j) -> unsigned char& {
    return static_cast<unsigned char*>(
        how.auxiliary)[(index * how.auxiliary_stride + j * how.auxiliary_leading + i) / 8];
  };
  if (epilogue & add_bias)
    change([row = read(bias, p.m, 1)](T x, int i, long long) { return x + row[i]; });
  if (epilogue & relu)
    change([&](T x, int i, long long j) {
      if (has_mask(epilogue))
        mask_byte(i, j) = (mask_byte(i, j) & ~(1 << i % 8)) | (x > 0) << i % 8;
      return std::max<T>(x, 0);
    });
  if (epilogue & gelu) {
    if (epilogue & +keeps_or_reads_auxiliary)
      store_rounded(auxiliary, index, p.m, p.n, sums.data());
    change([](T x, int, long long) { return gelu_of(x, false); });
  }
  if (epilogue & +differentiates_relu)
    change([&](T x, int i, long long j) { return mask_byte(i, j) >> i % 8 & 1 ? x : 0; });
  if (epilogue & +differentiates_gelu)
    change([&, input = read(auxiliary, p.m, p.n)](T x, int i, long long j) {
      return x * gelu_of(input[i + j * p.m], true);
    });
  store_rounded(p.c, index, p.m, p.n, sums.data());

  const std::vector<double> gradient =
      epilogue & +sums_result ? line_sums(sums, p.m, p.n, false)
      : epilogue == bias_gradient_of_a
          ? line_sums(a, turns_a ? p.k : p.m, turns_a ? p.m : p.k, turns_a)
      : epilogue == bias_gradient_of_b
          ? line_sums(b, turns_b ? p.n : p.k, turns_b ? p.k : p.n, !turns_b)
          : std::vector<double>();
  store_rounded(bias, index, static_cast<int>(gradient.size()), 1, gradient.data());
}

}  // namespace blas::detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
