// A C++ file reads the same header as the kernel's, but without CUDA's qualifiers.
#include "../../../Inputs/results.cuh"
#include "side.h"

int main() {
  int* out = zeroed(1);
  add_sides<<<1, 1>>>(out);
  EXPECT(result(out) == 111);
  EXPECT(sides_in_host_file() == 222);
  return verdict();
}
