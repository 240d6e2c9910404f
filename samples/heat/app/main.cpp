#include <cmath>
#include <cstdio>

#include "solver/solver.hpp"

extern "C" void reference_step(const float* before, float* after, int size);

int main() {
  constexpr int size = 1000, pairs = 20;
  std::vector<float> expected(size), between(size);
  for (int i = 0; i < size; ++i) expected[i] = static_cast<float>(i * i % 97);

  Field field(expected), scratch(between);
  diffuse(field, scratch, pairs);
  for (int pair = 0; pair < pairs; ++pair) {
    reference_step(expected.data(), between.data(), size);
    reference_step(between.data(), expected.data(), size);
  }

  const std::vector<float> result = field.to_host();
  for (int i = 0; i < size; ++i)
    if (std::fabs(result[i] - expected[i]) > 1e-3f) {
      std::printf("FAIL: cell %d is %g, not %g\n", i, result[i], expected[i]);
      return 1;
    }
  std::puts("PASS");
}
