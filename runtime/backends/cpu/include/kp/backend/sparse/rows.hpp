// A matrix of any format, or its transpose, a row at a time.
#pragma once

#include <algorithm>
#include <numeric>

#include <kp/backend/sparse/descriptions.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace sparse::detail {

// Calls `visit(row, column, at)` for each stored element in turn.
template <class Visit>
void for_each_entry(const MatrixState& a, const Visit& visit) {
  if (a.format == coo)
    for (int64_t at = 0; at < a.count; ++at) visit(a.outer[at], a.inner[at], at);
  else
    for (int64_t line = 0; line < (a.format == csr ? a.rows : a.columns); ++line)
      for (int64_t at = a.outer[line], end = a.outer[line + 1]; at < end; ++at)
        visit(a.format == csr ? line : a.inner[at], a.format == csr ? a.inner[at] : line, at);
}

inline int64_t rows_of(const MatrixState& a, Operation op) {
  return op == no_transpose ? a.rows : a.columns;
}
inline int64_t columns_of(const MatrixState& a, Operation op) {
  return op == no_transpose ? a.columns : a.rows;
}

// Unless the matrix is stored by these rows, it is first indexed by them.
class Rows {
 public:
  Rows(const MatrixState& a, Operation op)
      : a_(a),
        size_(rows_of(a, op)),
        conjugates_(op == conjugate_transpose),
        is_stored_(a.format == (op == no_transpose ? csr : csc)) {
    if (is_stored_) return;
    starts_.resize(size_ + 2);
    entries_.resize(a.count);
    for_each_entry(a, [&](int64_t row, int64_t column, int64_t) {
      ++starts_[(op == no_transpose ? row : column) + 2];
    });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for_each_entry(a, [&](int64_t row, int64_t column, int64_t at) {
      if (op != no_transpose) std::swap(row, column);
      entries_[starts_[row + 1]++] = {column, at};
    });
  }

  int64_t size() const { return size_; }

  // Calls `visit(column, at)`, where `at` is the element's place among the values.
  template <class Visit>
  void for_each(int64_t row, const Visit& visit) const {
    if (is_stored_)
      for (int64_t at = a_.outer[row], end = a_.outer[row + 1]; at < end; ++at)
        visit(a_.inner[at], at);
    else
      for (int64_t entry = starts_[row]; entry < starts_[row + 1]; ++entry)
        visit(entries_[entry].first, entries_[entry].second);
  }

  template <class Number>
  Number value(int64_t at) const {
    return conjugated(a_.values.get<Number>(at), conjugates_);
  }

 private:
  MatrixState a_;
  int64_t size_;
  bool conjugates_, is_stored_;
  std::vector<int64_t> starts_;
  std::vector<std::pair<int64_t, int64_t>> entries_;
};

// Calls `visit(index)` for each below `size`, on all cores if there is enough `work`.
template <class Visit>
void for_each_in_parallel(int64_t size, int64_t work, const Visit& visit) {
  constexpr int64_t least_work_to_share = 1 << 15, run = 64;
  kp::detail::run_on_team(
      work < least_work_to_share ? 1 : get_thread_count(), [&](int member, int members) {
        for (int64_t first = member * run; first < size; first += members * run)
          for (int64_t index = first; index < std::min(size, first + run); ++index) visit(index);
      });
}

// A sum with a factor of zero does not read what it replaces.
template <class Number>
void update(const Values& target, int64_t at, Number term, Number beta) {
  target.set(at, beta == Number(0) ? term : term + beta * target.get<Number>(at));
}

}  // namespace sparse::detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
