#include <algorithm>

#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

void count_keys(int* counts, const int* keys, int n) {
  std::fill_n(counts, bins, 0);
#pragma omp parallel for firstprivate(keys) reduction(+ : counts[ : bins])
  for (int i = 0; i < n; ++i) ++counts[keys[i]];
}

int main() {
  bench::Array<int> counts(bins);
  bench::Array<int> keys(count);
  fill(keys);

  bench::Timer timer;
  while (timer.next()) count_keys(counts, keys, count);

  return bench::report(timer, check(counts, keys));
}
