// one_kernel.cpp in plain OpenMP.
#include <iostream>
#include <vector>

int main(int argc, char**) {
  const int n = 1000 * argc;
  std::vector<float> x(n, 1), y(n, 2);
#pragma omp parallel for simd
  for (int i = 0; i < n; ++i) y[i] += 3.0f * x[i];
  std::cout << y[n - 1] << '\n';
}
