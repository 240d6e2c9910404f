// Conversions between formats, and sorts of their indices.
#pragma once

#include <tuple>

#include <kp/backend/sparse/rows.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace sparse {
namespace detail {

// Calls `visit(line, place, at)` for the elements that are not zero, in the order of the format.
template <class Visit>
void for_each_nonzero(const DenseState& dense, Format format, const Visit& visit) {
  const DenseState lines = dense.turned(format == csc ? transpose : no_transpose);
  for (int64_t line = 0; line < lines.rows; ++line)
    for (int64_t place = 0; place < lines.columns; ++place)
      if (lines.values.get<std::complex<double>>(lines.at(line, place)) != 0.0)
        visit(line, place, lines.at(line, place));
}

// `each(count)` calls `count(line)` for every element. Gives their number.
template <class Each>
int64_t write_starts(const Indices& starts, int64_t lines, const Each& each) {
  std::vector<int64_t> counts(lines + 1);
  each([&](int64_t line) { ++counts[line + 1]; });
  std::partial_sum(counts.begin(), counts.end(), counts.begin());
  for (int64_t line = 0; starts.data && line <= lines; ++line) starts.set(line, counts[line]);
  return counts.back();
}

inline int64_t count_nonzero(const DenseState& from, const MatrixState& to) {
  return write_starts(to.format == coo ? Indices{} : to.outer,
                      to.format == csc ? to.columns : to.rows, [&](const auto& count) {
                        for_each_nonzero(from, to.format,
                                         [&](int64_t line, int64_t, int64_t) { count(line); });
                      });
}

inline bool matches(ConstMatrix a, ConstDenseMatrix b) {
  return a->rows == b->rows && a->columns == b->columns && a->values.type == b->values.type &&
         size_of(a->values.type) != 0;
}

// Sorts by `first` and then `second`, and moves the others along.
inline void sort_together(int count, int* first, int* second, int* order) {
  std::vector<std::tuple<int, int, int>> entries;
  entries.reserve(count);
  for (int at = 0; at < count; ++at)
    entries.emplace_back(first[at], second ? second[at] : 0, order ? order[at] : 0);
  std::sort(entries.begin(), entries.end());
  for (int at = 0; at < count; ++at) {
    first[at] = std::get<0>(entries[at]);
    if (second) second[at] = std::get<1>(entries[at]);
    if (order) order[at] = std::get<2>(entries[at]);
  }
}

}  // namespace detail

inline Status to_dense(Handle handle, ConstMatrix a, DenseMatrix b, ToDenseAlgorithm, void*) {
  if (!a || !b) return invalid_value;
  return detail::submit(handle, detail::matches(a, b), [from = *a, to = *b] {
    for (int64_t j = 0; j < to.columns; ++j)
      for (int64_t i = 0; i < to.rows; ++i) to.values.set(to.at(i, j), 0.0);
    detail::for_each_entry(from, [&](int64_t row, int64_t column, int64_t at) {
      to.values.copy(to.at(row, column), from.values, at);
    });
  });
}

// Gives the matrix its number of elements.
inline Status prepare_from_dense(Handle handle, ConstDenseMatrix a, Matrix b, FromDenseAlgorithm,
                                 void*) {
  if (!a || !b) return invalid_value;
  return detail::wait(handle, detail::submit(handle, detail::matches(b, a),
                                             [=] { b->count = detail::count_nonzero(*a, *b); }));
}

inline Status from_dense(Handle handle, ConstDenseMatrix a, Matrix b, FromDenseAlgorithm, void*) {
  if (!a || !b) return invalid_value;
  return detail::submit(handle, detail::matches(b, a), [from = *a, to = *b] {
    detail::count_nonzero(from, to);
    int64_t next = 0;
    detail::for_each_nonzero(from, to.format, [&](int64_t line, int64_t place, int64_t at) {
      if (next == to.count) return;
      if (to.format == coo) to.outer.set(next, line);
      to.inner.set(next, place);
      to.values.copy(next++, from.values, at);
    });
  });
}

inline Status csr_to_csc(Handle handle, int m, int n, int count, const void* elements,
                         const int* row_starts, const int* columns, void* new_elements,
                         int* column_starts, int* rows, DataType type, Action action,
                         IndexBase base, ToCscAlgorithm, void*) {
  using namespace detail;
  return submit(handle, std::min({m, n, count}) >= 0 && size_of(type) != 0, [=] {
    const MatrixState from = {csr,
                              m,
                              n,
                              count,
                              indices(row_starts, base),
                              indices(columns, base),
                              values(elements, type)};
    const Rows turned(from, transpose);
    int next = 0;
    for (int column = 0; column < n; ++column) {
      column_starts[column] = next + base;
      turned.for_each(column, [&](int64_t row, int64_t at) {
        if (action == numeric) values(new_elements, type).copy(next, from.values, at);
        indices(rows, base).set(next++, row);
      });
    }
    column_starts[n] = next + base;
  });
}

inline Status coo_to_csr(Handle handle, const int* rows, int count, int m, int* starts,
                         IndexBase base) {
  return detail::submit(handle, count >= 0 && m >= 0, [=] {
    detail::write_starts(detail::indices(starts, base), m, [&](const auto& add) {
      for (int at = 0; at < count; ++at) add(rows[at] - base);
    });
  });
}

inline Status csr_to_coo(Handle handle, const int* starts, int count, int m, int* rows,
                         IndexBase base) {
  return detail::submit(handle, count >= 0 && m >= 0, [=] {
    for (int row = 0; row < m; ++row)
      std::fill(rows + starts[row] - base, rows + starts[row + 1] - base, row + base);
  });
}

inline Status make_identity(Handle handle, int count, int* order) {
  return detail::submit(handle, count >= 0, [=] { std::iota(order, order + count, 0); });
}

inline Status sort_coo_by_row(Handle handle, int, int, int count, int* rows, int* columns,
                              int* order, void*) {
  return detail::submit(handle, count >= 0,
                        [=] { detail::sort_together(count, rows, columns, order); });
}

inline Status sort_coo_by_column(Handle handle, int, int, int count, int* rows, int* columns,
                                 int* order, void*) {
  return detail::submit(handle, count >= 0,
                        [=] { detail::sort_together(count, columns, rows, order); });
}

inline Status sort_csr(Handle handle, int m, int, int, Shape shape, const int* starts, int* columns,
                       int* order, void*) {
  if (!shape) return invalid_value;
  return detail::submit(handle, m >= 0, [=, base = shape->base] {
    for (int row = 0; row < m; ++row)
      detail::sort_together(starts[row + 1] - starts[row], columns + starts[row] - base, nullptr,
                            order ? order + starts[row] - base : nullptr);
  });
}

}  // namespace sparse
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
