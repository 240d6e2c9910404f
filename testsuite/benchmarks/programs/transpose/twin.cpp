#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

// Tiles follow the rows of the input, so that the prefetcher can serve the strided loads.
void transpose(float* __restrict out, const float* __restrict in, int n) {
#pragma omp parallel for collapse(2) firstprivate(out, in, n)
  for (int left = 0; left < n; left += tile_size)
    for (int top = 0; top < n; top += tile_size)
      for (int y = top; y < top + tile_size; ++y)
        for (int x = left; x < left + tile_size; ++x) out[y * n + x] = in[x * n + y];
}

int main() {
  bench::Array<float> in(elements), out(elements);
  fill(in);

  bench::Timer timer;
  while (timer.next()) transpose(out, in, order);

  return bench::report(timer, check(out));
}
