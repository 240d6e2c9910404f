// Products with a sparse factor or a sparse result, and the routines of sparse vectors.
#pragma once

#include <utility>

#include <kp/backend/sparse/rows.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace sparse {
namespace types {

// The result between its computation and its copy to the caller's arrays.
struct ProductState {
  struct Result {
    std::vector<int64_t> starts, columns;
    std::vector<char> values;
  };
  std::shared_ptr<Result> result = std::make_shared<Result>();
};

}  // namespace types

inline Status spmm(Handle handle, Operation op_a, Operation op_b, const void* alpha, ConstMatrix a,
                   ConstDenseMatrix b, const void* beta, DenseMatrix c, DataType compute,
                   SpmmAlgorithm, void*) {
  using namespace detail;
  if (!a || !b || !c || !alpha || !beta) return invalid_value;
  const DenseState right = b->turned(op_b);
  const bool is_valid = rows_of(*a, op_a) == c->rows && columns_of(*a, op_a) == right.rows &&
                        right.columns == c->columns && (a->batch == 1 || a->batch == c->batch) &&
                        (b->batch == 1 || b->batch == c->batch);
  return with_number(compute, {a->values.type, b->values.type, c->values.type}, [&](auto zero) {
    using Number = decltype(zero);
    return submit(handle, is_valid,
                  [=, left = *a, result = *c, first = Factor<Number>(handle, alpha, compute),
                   second = Factor<Number>(handle, beta, compute)] {
                    for (int index = 0; index < result.batch; ++index) {
                      const Rows rows(left[left.batch == 1 ? 0 : index], op_a);
                      const DenseState x = right[right.batch == 1 ? 0 : index], y = result[index];
                      const Number scale = *first, kept = *second;
                      for_each_in_parallel(rows.size(), left.count * y.columns, [&](int64_t row) {
                        for (int64_t j = 0; j < y.columns; ++j) {
                          Number sum = 0;
                          rows.for_each(row, [&](int64_t k, int64_t at) {
                            sum += rows.value<Number>(at) *
                                   conjugated(x.values.get<Number>(x.at(k, j)),
                                              op_b == conjugate_transpose);
                          });
                          update(y.values, y.at(row, j), scale * sum, kept);
                        }
                      });
                    }
                  });
  });
}

inline Status spmv(Handle handle, Operation op, const void* alpha, ConstMatrix a,
                   ConstDenseVector x, const void* beta, DenseVector y, DataType compute,
                   SpmvAlgorithm, void*) {
  return sparse::spmm(handle, op, no_transpose, alpha, a, x, beta, y, compute, spmm_default,
                      nullptr);
}

// The product of two dense matrices, at the places that the sparse one has.
inline Status sddmm(Handle handle, Operation op_a, Operation op_b, const void* alpha,
                    ConstDenseMatrix a, ConstDenseMatrix b, const void* beta, Matrix c,
                    DataType compute, SddmmAlgorithm, void*) {
  using namespace detail;
  if (!a || !b || !c || !alpha || !beta) return invalid_value;
  const DenseState left = a->turned(op_a), right = b->turned(op_b);
  const bool is_valid = left.rows == c->rows && left.columns == right.rows &&
                        right.columns == c->columns && (a->batch == 1 || a->batch == c->batch) &&
                        (b->batch == 1 || b->batch == c->batch);
  return with_number(compute, {a->values.type, b->values.type, c->values.type}, [&](auto zero) {
    using Number = decltype(zero);
    return submit(handle, is_valid,
                  [=, result = *c, first = Factor<Number>(handle, alpha, compute),
                   second = Factor<Number>(handle, beta, compute)] {
                    for (int index = 0; index < result.batch; ++index) {
                      const MatrixState one = result[index];
                      const DenseState x = left[left.batch == 1 ? 0 : index],
                                       y = right[right.batch == 1 ? 0 : index];
                      const Rows rows(one, no_transpose);
                      for_each_in_parallel(rows.size(), one.count * x.columns, [&](int64_t row) {
                        rows.for_each(row, [&](int64_t column, int64_t at) {
                          Number sum = 0;
                          for (int64_t k = 0; k < x.columns; ++k)
                            sum += conjugated(x.values.get<Number>(x.at(row, k)),
                                              op_a == conjugate_transpose) *
                                   conjugated(y.values.get<Number>(y.at(k, column)),
                                              op_b == conjugate_transpose);
                          update(one.values, at, *first * sum, *second);
                        });
                      });
                    }
                  });
  });
}

inline constexpr auto create_spgemm = detail::make_default<ProductState>;
inline constexpr auto destroy_spgemm = detail::discard<ProductState>;

inline Status prepare_spgemm(Handle handle, Operation, Operation, const void*, ConstMatrix,
                             ConstMatrix, const void*, Matrix, DataType, SpgemmAlgorithm, Product,
                             size_t* size, void*) {
  return detail::least_work(handle, size);
}

// With no workspace it gives a size, and otherwise the number of the result's elements. As in
// cuSPARSE, the result's pattern is the product's, and all three matrices are CSR.
inline Status spgemm(Handle handle, Operation op_a, Operation op_b, const void* alpha,
                     ConstMatrix a, ConstMatrix b, const void* beta, Matrix c, DataType compute,
                     SpgemmAlgorithm, Product product, size_t* size, void* work) {
  using namespace detail;
  if (!a || !b || !c || !alpha || !beta || !product) return invalid_value;
  if (op_a != no_transpose || op_b != no_transpose || a->format != csr || b->format != csr ||
      c->format != csr)
    return not_supported;
  if (!work) return least_work(handle, size);
  const Status status =
      with_number(compute, {a->values.type, b->values.type, c->values.type}, [&](auto zero) {
        using Number = decltype(zero);
        const bool is_valid =
            a->rows == c->rows && a->columns == b->rows && b->columns == c->columns;
        return wait(
            handle,
            submit(
                handle, is_valid,
                [&, first = Factor<Number>(handle, alpha, compute),
                 second = Factor<Number>(handle, beta, compute)] {
                  auto& result = *product->result = {{0}, {}, {}};
                  const Rows left(*a, no_transpose), right(*b, no_transpose), old(*c, no_transpose);
                  std::vector<Number> sums(c->columns);
                  std::vector<int64_t> last_row(c->columns, -1);
                  for (int64_t row = 0; row < c->rows; ++row) {
                    left.for_each(row, [&](int64_t k, int64_t at) {
                      right.for_each(k, [&, factor = *first * left.value<Number>(at)](
                                            int64_t column, int64_t other) {
                        if (std::exchange(last_row[column], row) != row)
                          result.columns.push_back(column), sums[column] = 0;
                        sums[column] += factor * right.value<Number>(other);
                      });
                    });
                    if (*second != Number(0) && c->count != 0)
                      old.for_each(row, [&](int64_t column, int64_t at) {
                        sums[column] += *second * old.value<Number>(at);
                      });
                    std::sort(result.columns.begin() + result.starts.back(), result.columns.end());
                    result.values.resize(result.columns.size() * size_of(c->values.type));
                    result.starts.push_back(static_cast<int64_t>(result.columns.size()));
                    for (int64_t at = result.starts[row]; at < result.starts[row + 1]; ++at)
                      values(result.values.data(), c->values.type)
                          .set(at, sums[result.columns[at]]);
                  }
                }));
      });
  if (status == success) c->count = product->result->starts.back();
  return status;
}

inline Status copy_spgemm(Handle handle, Operation, Operation, const void*, ConstMatrix,
                          ConstMatrix, const void*, Matrix c, DataType, SpgemmAlgorithm,
                          Product product) {
  if (!c || !product) return invalid_value;
  return detail::submit(handle, static_cast<int64_t>(product->result->starts.size()) == c->rows + 1,
                        [to = *c, result = product->result] {
                          for (int64_t row = 0; row <= to.rows; ++row)
                            to.outer.set(row, result->starts[row]);
                          for (int64_t at = 0; at < result->starts.back(); ++at)
                            to.inner.set(at, result->columns[at]);
                          std::copy(result->values.begin(), result->values.end(),
                                    static_cast<char*>(to.values.data));
                        });
}

inline Status gather(Handle handle, ConstDenseVector y, Vector x) {
  if (!x || !y) return invalid_value;
  return detail::submit(handle, x->size <= y->rows && x->values.type == y->values.type,
                        [to = *x, from = y->values] {
                          for (int64_t at = 0; at < to.count; ++at)
                            to.values.copy(at, from, to.indices[at]);
                        });
}

inline Status scatter(Handle handle, ConstVector x, DenseVector y) {
  if (!x || !y) return invalid_value;
  return detail::submit(handle, x->size <= y->rows && x->values.type == y->values.type,
                        [from = *x, to = y->values] {
                          for (int64_t at = 0; at < from.count; ++at)
                            to.copy(from.indices[at], from.values, at);
                        });
}

inline Status axpby(Handle handle, const void* alpha, ConstVector x, const void* beta,
                    DenseVector y) {
  using namespace detail;
  if (!x || !y || !alpha || !beta) return invalid_value;
  const DataType compute = size_of(y->values.type) < sizeof(float) ? real_32f : y->values.type;
  return with_number(compute, {x->values.type, y->values.type}, [&](auto zero) {
    using Number = decltype(zero);
    return submit(handle, x->size == y->rows,
                  [=, from = *x, to = y->values, first = Factor<Number>(handle, alpha, compute),
                   second = Factor<Number>(handle, beta, compute)] {
                    for (int64_t at = 0; at < from.size; ++at) update(to, at, zero, *second);
                    for (int64_t at = 0; at < from.count; ++at)
                      update(to, from.indices[at], *first * from.values.get<Number>(at), Number(1));
                  });
  });
}

// A result that goes to the host is there when this returns.
inline Status spvv(Handle handle, Operation op, ConstVector x, ConstDenseVector y, void* result,
                   DataType compute, void*) {
  using namespace detail;
  if (!x || !y || !result) return invalid_value;
  const Status status = with_number(compute, {x->values.type, y->values.type}, [&](auto zero) {
    using Number = decltype(zero);
    return submit(handle, x->size == y->rows, [=, left = *x, right = y->values] {
      Number sum = 0;
      for (int64_t at = 0; at < left.count; ++at)
        sum += conjugated(left.values.get<Number>(at), op == conjugate_transpose) *
               right.get<Number>(left.indices[at]);
      values(result, compute).set(0, sum);
    });
  });
  return status || handle->pointer_mode == device_pointers ? status : wait(handle, status);
}

}  // namespace sparse
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
