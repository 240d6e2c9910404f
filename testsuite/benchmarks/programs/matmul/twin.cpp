#include <algorithm>

#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

constexpr int patch_rows = 4;
constexpr int patch_columns = 32;
static_assert(order % patch_rows == 0 && order % patch_columns == 0);

// Packs a panel of b to stay in cache, and keeps a patch of c in registers.
void multiply(float* c, const float* a, const float* b, int n) {
#pragma omp parallel firstprivate(a, b, c, n)
  {
    bench::Array<float> storage(n * patch_columns);
    float* panel = storage;
#pragma omp for
    for (int left = 0; left < n; left += patch_columns) {
      for (int k = 0; k < n; ++k)
        std::copy_n(b + k * n + left, patch_columns, panel + k * patch_columns);
      for (int top = 0; top < n; top += patch_rows) {
        float patch[patch_rows][patch_columns] = {};
        for (int k = 0; k < n; ++k)
          for (int i = 0; i < patch_rows; ++i) {
            const float scale = a[(top + i) * n + k];
#pragma omp simd
            for (int j = 0; j < patch_columns; ++j)
              patch[i][j] += scale * panel[k * patch_columns + j];
          }
        for (int i = 0; i < patch_rows; ++i)
          for (int j = 0; j < patch_columns; ++j) c[(top + i) * n + left + j] = patch[i][j];
      }
    }
  }
}

int main() {
  bench::Array<float> a(elements), b(elements), c(elements);
  fill(a, b);

  bench::Timer timer;
  while (timer.next()) multiply(c, a, b, order);

  return bench::report(timer, check(c, a, b));
}
