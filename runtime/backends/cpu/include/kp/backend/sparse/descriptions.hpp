// Handles, and the objects that describe matrices and vectors. Queued work keeps copies of them.
#pragma once

#include <memory>
#include <vector>

#include <kp/detail/library_versions.h>
#include <kp/backend/sparse/arrays.hpp>
#include <kp/backend/team.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace sparse {
namespace types {

struct Context {
  QueueHandle queue = nullptr;
  PointerMode pointer_mode = host_pointers;
};

struct ShapeState {
  MatrixType type = general;
  IndexBase base = from_zero;
  FillMode fill = lower;
  Diagonal diagonal = non_unit;
};

struct MatrixState {
  // One of a batch. With no batch, each is the matrix itself.
  MatrixState operator[](int64_t index) const {
    MatrixState one = *this;
    one.outer = outer.from(index * outer_stride), one.inner = inner.from(index * stride),
    one.values = values.from(index * stride);
    return one;
  }

  Format format;
  int64_t rows, columns, count;
  // CSR has where each row starts and then columns, CSC the reverse, and COO rows and then columns.
  detail::Indices outer, inner;
  detail::Values values;
  FillMode fill = lower;
  Diagonal diagonal = non_unit;
  int batch = 1;
  int64_t outer_stride = 0, stride = 0;
};

struct VectorState {
  int64_t size, count;
  detail::Indices indices;
  detail::Values values;
};

// A vector is one column.
struct DenseState {
  int64_t at(int64_t row, int64_t column) const {
    return order == by_rows ? row * leading + column : row + column * leading;
  }
  DenseState operator[](int64_t index) const {
    return {rows, columns, leading, values.from(index * stride), order};
  }
  DenseState turned(Operation op) const {
    return op == no_transpose
               ? *this
               : DenseState{
                     columns, rows,  leading, values, order == by_rows ? by_columns : by_rows,
                     batch,   stride};
  }

  int64_t rows, columns, leading;
  detail::Values values;
  Order order;
  int batch = 1;
  int64_t stride = 0;
};

}  // namespace types

namespace detail {

template <class T>
Status make(T** made, bool is_valid, const T& value) {
  if (made && is_valid) *made = new T(value);
  return made && is_valid ? success : invalid_value;
}

template <class T>
Status make_default(T** made) {
  return make(made, true, T());
}

template <class T>
Status discard(T* object) {
  delete object;
  return success;
}

template <class Use>
Status with(const void* object, const Use& use) {
  if (object) use();
  return object ? success : invalid_value;
}

template <class Work>
Status submit(Handle handle, bool is_valid, Work work) {
  if (!handle || !is_valid) return handle ? invalid_value : not_initialized;
  return kp::detail::enqueue_team_task(handle->queue, work) ? execution_failed : success;
}

inline Status wait(Handle handle, Status status) {
  return status || !synchronize_queue(handle->queue) ? status : execution_failed;
}

// No routine uses the workspace that it is given.
template <class Size>
Status least_work(Handle handle, Size* size) {
  return handle ? with(size, [&] { *size = 1; }) : not_initialized;
}

// A factor that is read at the call if it is on the host, and when the work runs if not.
template <class Number>
class Factor {
 public:
  Factor(Handle handle, const void* given, DataType type) : on_device_(values(given, type)) {
    if (!given || !handle || handle->pointer_mode == device_pointers) return;
    value_ = on_device_.get<Number>(0);
    on_device_.data = nullptr;
  }

  Number operator*() const { return on_device_.data ? on_device_.get<Number>(0) : value_; }

 private:
  Values on_device_;
  Number value_ = 0;
};

inline Status make_matrix(Matrix* made, const MatrixState& matrix) {
  return make(made, std::min({matrix.rows, matrix.columns, matrix.count}) >= 0, matrix);
}

inline Status set_pointers(Matrix matrix, void* outer, void* inner, void* elements) {
  return with(matrix, [&] {
    matrix->outer.data = outer, matrix->inner.data = inner, matrix->values.data = elements;
  });
}

}  // namespace detail

inline constexpr auto create = detail::make_default<Context>;
inline constexpr auto destroy = detail::discard<Context>;
inline constexpr auto create_shape = detail::make_default<ShapeState>;
inline constexpr auto destroy_shape = detail::discard<ShapeState>;
inline constexpr auto destroy_matrix = detail::discard<const MatrixState>;
inline constexpr auto destroy_vector = detail::discard<const VectorState>;
inline constexpr auto destroy_dense_matrix = detail::discard<const DenseState>,
                      destroy_dense_vector = destroy_dense_matrix;
inline constexpr auto set_csr_pointers = detail::set_pointers, set_csc_pointers = set_csr_pointers,
                      set_coo_pointers = set_csr_pointers;

inline Status set_queue(Handle handle, QueueHandle queue) {
  return detail::with(handle, [&] { handle->queue = queue; });
}
inline Status get_queue(Handle handle, QueueHandle* queue) {
  return detail::with(handle, [&] { *queue = handle->queue; });
}
inline Status set_pointer_mode(Handle handle, PointerMode mode) {
  return detail::with(handle, [&] { handle->pointer_mode = mode; });
}
inline Status get_pointer_mode(Handle handle, PointerMode* mode) {
  return detail::with(handle, [&] { *mode = handle->pointer_mode; });
}
inline Status get_version(Handle handle, int* version) {
  return detail::with(handle, [&] { *version = KP_SPARSE_VERSION; });
}

inline Status set_matrix_type(Shape shape, MatrixType type) {
  return detail::with(shape, [&] { shape->type = type; });
}
inline Status set_index_base(Shape shape, IndexBase base) {
  return detail::with(shape, [&] { shape->base = base; });
}
inline Status set_fill_mode(Shape shape, FillMode fill) {
  return detail::with(shape, [&] { shape->fill = fill; });
}
inline Status set_diagonal(Shape shape, Diagonal diagonal) {
  return detail::with(shape, [&] { shape->diagonal = diagonal; });
}

inline Status create_csr(Matrix* made, int64_t rows, int64_t columns, int64_t count, void* starts,
                         void* places, void* values, IndexType start_type, IndexType place_type,
                         IndexBase base, DataType type) {
  return detail::make_matrix(made, {csr,
                                    rows,
                                    columns,
                                    count,
                                    {starts, start_type, base},
                                    {places, place_type, base},
                                    {values, type}});
}
inline Status create_const_csr(ConstMatrix* made, int64_t rows, int64_t columns, int64_t count,
                               const void* starts, const void* places, const void* values,
                               IndexType start_type, IndexType place_type, IndexBase base,
                               DataType type) {
  return create_csr(const_cast<Matrix*>(made), rows, columns, count, const_cast<void*>(starts),
                    const_cast<void*>(places), const_cast<void*>(values), start_type, place_type,
                    base, type);
}

inline Status create_csc(Matrix* made, int64_t rows, int64_t columns, int64_t count, void* starts,
                         void* places, void* values, IndexType start_type, IndexType place_type,
                         IndexBase base, DataType type) {
  return detail::make_matrix(made, {csc,
                                    rows,
                                    columns,
                                    count,
                                    {starts, start_type, base},
                                    {places, place_type, base},
                                    {values, type}});
}
inline Status create_const_csc(ConstMatrix* made, int64_t rows, int64_t columns, int64_t count,
                               const void* starts, const void* places, const void* values,
                               IndexType start_type, IndexType place_type, IndexBase base,
                               DataType type) {
  return create_csc(const_cast<Matrix*>(made), rows, columns, count, const_cast<void*>(starts),
                    const_cast<void*>(places), const_cast<void*>(values), start_type, place_type,
                    base, type);
}

inline Status create_coo(Matrix* made, int64_t rows, int64_t columns, int64_t count, void* row_of,
                         void* column_of, void* values, IndexType index_type, IndexBase base,
                         DataType type) {
  return detail::make_matrix(made, {coo,
                                    rows,
                                    columns,
                                    count,
                                    {row_of, index_type, base},
                                    {column_of, index_type, base},
                                    {values, type}});
}
inline Status create_const_coo(ConstMatrix* made, int64_t rows, int64_t columns, int64_t count,
                               const void* row_of, const void* column_of, const void* values,
                               IndexType index_type, IndexBase base, DataType type) {
  return create_coo(const_cast<Matrix*>(made), rows, columns, count, const_cast<void*>(row_of),
                    const_cast<void*>(column_of), const_cast<void*>(values), index_type, base,
                    type);
}

inline Status create_vector(Vector* made, int64_t size, int64_t count, void* places, void* values,
                            IndexType index_type, IndexBase base, DataType type) {
  return detail::make(made, count >= 0 && count <= size,
                      {size, count, {places, index_type, base}, {values, type}});
}
inline Status create_const_vector(ConstVector* made, int64_t size, int64_t count,
                                  const void* places, const void* values, IndexType index_type,
                                  IndexBase base, DataType type) {
  return create_vector(const_cast<Vector*>(made), size, count, const_cast<void*>(places),
                       const_cast<void*>(values), index_type, base, type);
}

inline Status create_dense_matrix(DenseMatrix* made, int64_t rows, int64_t columns, int64_t leading,
                                  void* values, DataType type, Order order) {
  return detail::make(made,
                      rows >= 0 && columns >= 0 && leading >= (order == by_rows ? columns : rows),
                      {rows, columns, leading, {values, type}, order});
}
inline Status create_const_dense_matrix(ConstDenseMatrix* made, int64_t rows, int64_t columns,
                                        int64_t leading, const void* values, DataType type,
                                        Order order) {
  return create_dense_matrix(const_cast<DenseMatrix*>(made), rows, columns, leading,
                             const_cast<void*>(values), type, order);
}

inline Status create_dense_vector(DenseVector* made, int64_t size, void* values, DataType type) {
  return create_dense_matrix(made, size, 1, size, values, type, by_columns);
}
inline Status create_const_dense_vector(ConstDenseVector* made, int64_t size, const void* values,
                                        DataType type) {
  return create_dense_vector(const_cast<DenseVector*>(made), size, const_cast<void*>(values), type);
}

inline Status get_size(ConstMatrix matrix, int64_t* rows, int64_t* columns, int64_t* count) {
  return detail::with(
      matrix, [&] { *rows = matrix->rows, *columns = matrix->columns, *count = matrix->count; });
}
inline Status get_csr(Matrix matrix, int64_t* rows, int64_t* columns, int64_t* count, void** starts,
                      void** places, void** values, IndexType* start_type, IndexType* place_type,
                      IndexBase* base, DataType* type) {
  return detail::with(matrix, [&] {
    get_size(matrix, rows, columns, count);
    *starts = matrix->outer.data, *places = matrix->inner.data, *values = matrix->values.data;
    *start_type = matrix->outer.type, *place_type = matrix->inner.type;
    *base = matrix->inner.base, *type = matrix->values.type;
  });
}
inline Status get_format(ConstMatrix matrix, Format* format) {
  return detail::with(matrix, [&] { *format = matrix->format; });
}
inline Status get_values(Matrix matrix, void** values) {
  return detail::with(matrix, [&] { *values = matrix->values.data; });
}
inline Status set_values(Matrix matrix, void* values) {
  return detail::with(matrix, [&] { matrix->values.data = values; });
}
inline Status get_attribute(ConstMatrix matrix, Attribute attribute, void* value, size_t) {
  return detail::with(matrix, [&] {
    *static_cast<int*>(value) =
        attribute == fill_mode_attribute ? +matrix->fill : +matrix->diagonal;
  });
}
inline Status set_attribute(Matrix matrix, Attribute attribute, void* value, size_t) {
  return detail::with(matrix, [&] {
    if (attribute == fill_mode_attribute)
      matrix->fill = *static_cast<FillMode*>(value);
    else
      matrix->diagonal = *static_cast<Diagonal*>(value);
  });
}
inline Status set_csr_batch(Matrix matrix, int batch, int64_t outer_stride, int64_t stride) {
  return detail::with(matrix, [&] {
    matrix->batch = batch, matrix->outer_stride = outer_stride, matrix->stride = stride;
  });
}
inline Status set_coo_batch(Matrix matrix, int batch, int64_t stride) {
  return set_csr_batch(matrix, batch, stride, stride);
}

inline Status get_matrix_values(DenseMatrix matrix, void** values) {
  return detail::with(matrix, [&] { *values = matrix->values.data; });
}
inline Status set_matrix_values(DenseMatrix matrix, void* values) {
  return detail::with(matrix, [&] { matrix->values.data = values; });
}
inline Status set_dense_batch(DenseMatrix matrix, int batch, int64_t stride) {
  return detail::with(matrix, [&] { matrix->batch = batch, matrix->stride = stride; });
}
inline constexpr auto get_vector_values = get_matrix_values;
inline constexpr auto set_vector_values = set_matrix_values;

inline const char* get_status_name(Status status) {
  switch (status) {
    case success: return "CUSPARSE_STATUS_SUCCESS";
    case not_initialized: return "CUSPARSE_STATUS_NOT_INITIALIZED";
    case invalid_value: return "CUSPARSE_STATUS_INVALID_VALUE";
    case execution_failed: return "CUSPARSE_STATUS_EXECUTION_FAILED";
    case zero_pivot: return "CUSPARSE_STATUS_ZERO_PIVOT";
    case not_supported: return "CUSPARSE_STATUS_NOT_SUPPORTED";
    default: return "CUSPARSE_STATUS_INTERNAL_ERROR";
  }
}

inline const char* get_status_string(Status status) {
  switch (status) {
    case success: return "success";
    case not_initialized: return "the handle was not created";
    case invalid_value: return "an argument is invalid";
    case execution_failed: return "the work could not be queued";
    case zero_pivot: return "a pivot is zero";
    case not_supported: return "this combination of arguments is not supported";
    default: return "an unknown error";
  }
}

}  // namespace sparse
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
