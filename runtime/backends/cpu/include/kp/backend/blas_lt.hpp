// Described products on a CPU.
#pragma once

#include <climits>

#include <kp/backend/blas/epilogues.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {
namespace detail {

// A matrix in row order is the transpose of one in column order. So for such a result, `product` is
// that of the transposed factors in the other order.
inline Status describe(const Matmul& how, const MatrixLayout& a, const MatrixLayout& b,
                       const MatrixLayout& c, const MatrixLayout& d, Product& product) {
  const bool turns_a = how.op_a != no_transpose, turns_b = how.op_b != no_transpose;
  const uint64_t k = turns_a ? a.rows : a.columns;
  if ((turns_a ? a.columns : a.rows) != d.rows || (turns_b ? b.rows : b.columns) != d.columns ||
      (turns_b ? b.columns : b.rows) != k || c.rows != d.rows || c.columns != d.columns ||
      a.count != d.count || b.count != d.count || c.count != d.count)
    return invalid_value;
  const bool is_complex = d.type == complex_32f || d.type == complex_64f;
  const auto operand = [](const MatrixLayout& of) {
    return Operand{nullptr, nullptr, of.type, static_cast<int>(of.leading), of.stride};
  };
  const auto operation = [&](Operation op, const MatrixLayout& of) {
    return of.order == d.order ? op : op == no_transpose ? transpose : no_transpose;
  };
  product = {operation(how.op_a, a),
             operation(how.op_b, b),
             static_cast<int>(d.rows),
             static_cast<int>(d.columns),
             static_cast<int>(k),
             operand(a),
             operand(b),
             operand(d),
             d.count};
  if (d.order == by_rows) {
    std::swap(product.op_a, product.op_b);
    std::swap(product.a, product.b);
    std::swap(product.m, product.n);
  }

  const AnyComputeType compute = how.compute;
  const DataType scale = is_complex || !compute.is_single() ? d.type : real_32f;
  const auto has_order = [&](Operation op, const MatrixLayout& of) {
    return of.order <= by_rows && (of.order == d.order || !is_complex || op != conjugate_transpose);
  };
  const bool is_known =
      how.scale == scale && c.type == d.type && c.order == d.order && has_order(how.op_a, a) &&
      has_order(how.op_b, b) && d.order <= by_rows && how.pointer_mode <= device_pointers &&
      (how.epilogue == no_epilogue ||
       (!is_complex && scale != real_32i && d.order == by_columns && is_epilogue(how.epilogue))) &&
      std::max<uint64_t>({d.rows, d.columns, k,
                          static_cast<uint64_t>(std::max({a.leading, b.leading, d.leading,
                                                          how.auxiliary_leading}))}) <= INT_MAX;
  // With no handle, this only checks the types.
  return is_known && multiply_mixed(nullptr, product, nullptr, nullptr, compute) != not_supported
             ? success
             : not_supported;
}

// The factors are of type Scale.
template <class Scale, class T>
Status multiply_with_epilogue(Handle handle, const Matmul& how, const Product& p,
                              const Operand& addend, const void* alpha, const void* beta) {
  const bool has_auxiliary = how.auxiliary && how.auxiliary_leading >= p.m &&
                             (!has_mask(how.epilogue) || how.auxiliary_leading % 8 == 0);
  const bool is_valid = alpha && beta && fits(p.m, p.k, p.a.leading, p.op_a) &&
                        fits(p.k, p.n, p.b.leading, p.op_b) && fits(p.m, p.n, p.c.leading) &&
                        (how.bias || !needs_bias(how.epilogue)) &&
                        (has_auxiliary || !(how.epilogue & +keeps_or_reads_auxiliary));
  const Scalar first(handle, static_cast<const Scale*>(alpha)),
      second(handle, static_cast<const Scale*>(beta));
  return detail::submit(handle, is_valid, [=] {
    for (int i = 0; i < p.count; ++i)
      multiply_and_finish<T>(how, p, addend, i, kp::detail::element_cast<T>(*first.address()),
                             kp::detail::element_cast<T>(*second.address()));
  });
}

}  // namespace detail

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
  if (of_d->order == by_rows) std::swap(a, b);
  p.a.first = a, p.b.first = b, p.c.first = d;

  Context context = {queue, how->pointer_mode};
  const detail::Operand addend = {c, nullptr, p.c.type, static_cast<int>(of_c->leading),
                                  of_c->stride};
  if (how->epilogue != no_epilogue)
    return (how->scale == real_64f   ? detail::multiply_with_epilogue<double, double>
            : how->scale == real_16f ? detail::multiply_with_epilogue<half, float>
                                     : detail::multiply_with_epilogue<float, float>)(&context, *how,
                                                                                     p, addend,
                                                                                     alpha, beta);
  for (int i = 0; i < p.count && c != d; ++i)
    if (const Status status = detail::copy_matrix(p.m, p.n, detail::size_of(p.c.type), addend.at(i),
                                                  addend.leading, p.c.at(i), p.c.leading, &queue))
      return status;
  return detail::multiply_mixed(&context, p, alpha, beta, how->compute);
}

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
