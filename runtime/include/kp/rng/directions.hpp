// Joe and Kuo's direction numbers for Sobol sequences, grown from the initial ones in Boost.
#pragma once

#include <vector>

#if !__has_include(<boost/random/detail/sobol_table.hpp>)
#error "Random numbers need Boost's headers on this back end: install libboost-dev"
#endif
#include <boost/random/detail/sobol_table.hpp>

#include <kp/rng/sobol.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace rng::detail {

using SobolTable = boost::random::detail::qrng_tables::sobol;
// Programs may copy the whole of cuRAND's table. The rows beyond Boost's are zero.
inline constexpr size_t direction_rows = 20000;

template <class Word>
void grow_directions(size_t dimension, Word* v) {
  constexpr int bits = Sobol<Word>::bits;
  const unsigned polynomial = dimension == 0 ? 1 : SobolTable::polynomial(dimension - 1);
  const int degree = dimension == 0 ? bits : 31 - __builtin_clz(polynomial);
  for (int i = 0; i < degree; ++i)
    v[i] = static_cast<Word>(dimension == 0 ? 1 : SobolTable::minit(dimension - 1, i))
           << (bits - 1 - i);
  for (int i = degree; i < bits; ++i) {
    v[i] = v[i - degree] >> degree;
    for (int back = 1; back <= degree; ++back)
      if (polynomial >> (degree - back) & 1) v[i] ^= v[i - back];
  }
}

// A row of Sobol<Word>::bits words for each dimension.
template <class Word>
Word* directions() {
  static std::vector<Word> table = [] {
    std::vector<Word> rows(direction_rows * Sobol<Word>::bits);
    for (size_t i = 0; i < SobolTable::max_dimension; ++i)
      detail::grow_directions(i, &rows[i * Sobol<Word>::bits]);
    return rows;
  }();
  return table.data();
}

}  // namespace rng::detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
