#include <omp.h>
#include <numeric>
#include <vector>

#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

// Each thread sums its share, then scans it from the sum of the shares before it.
void scan(int* out, const int* in, int n) {
  std::vector<int> shares(omp_get_max_threads());
#pragma omp parallel firstprivate(out, in)
  {
    const long thread = omp_get_thread_num();
    const int begin = n * thread / omp_get_num_threads();
    const int end = n * (thread + 1) / omp_get_num_threads();
    shares[thread] = std::accumulate(in + begin, in + end, 0);
#pragma omp barrier
    int sum = std::accumulate(shares.begin(), shares.begin() + thread, 0);
    for (int i = begin; i < end; ++i) {
      sum += in[i];
      out[i] = sum;
    }
  }
}

int main() {
  bench::Array<int> in(count), out(count);
  fill(in);

  bench::Timer timer;
  while (timer.next()) scan(out, in, count);

  return bench::report(timer, check(out, in));
}
