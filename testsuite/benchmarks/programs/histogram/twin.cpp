#include <algorithm>

#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

// Neighbouring bytes count in separate tables, so that equal ones do not wait for each other.
void histogram(unsigned* bins, const unsigned char* bytes, int n) {
  constexpr int tables = 4;
  static_assert(count % tables == 0);
  std::fill_n(bins, bin_count, 0);
#pragma omp parallel reduction(+ : bins[ : bin_count]) firstprivate(bytes)
  {
    unsigned counts[tables][bin_count] = {};
#pragma omp for nowait
    for (int i = 0; i < n; i += tables)
      for (int table = 0; table < tables; ++table) ++counts[table][bytes[i + table]];
    for (const auto& table : counts)
      for (int bin = 0; bin < bin_count; ++bin) bins[bin] += table[bin];
  }
}

int main() {
  bench::Array<unsigned char> bytes(count);
  bench::Array<unsigned> bins(bin_count);
  fill(bytes);

  bench::Timer timer;
  while (timer.next()) histogram(bins, bytes, count);

  return bench::report(timer, check(bins, bytes));
}
