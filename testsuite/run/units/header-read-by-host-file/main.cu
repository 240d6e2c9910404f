// C++ files read the same headers as the kernels', but without CUDA's qualifiers and functions.
#include "../../../Inputs/results.cuh"
#include "bare.h"
#include "own.h"
#include "roots.h"
#include "side.h"

int bare_in_host_file();

__global__ void use_device_arms(int* out) {
  count(out);
  out[1] = plain(30) + twice(5) * Bits()(7);
  out[2] = 8.5f * inverse_root(4);
}

int main() {
  int* out = zeroed(3);
  add_sides<<<1, 1>>>(out);
  EXPECT(result(out) == 111);
  EXPECT(sides_in_host_file() == 222);

  use_device_arms<<<1, 1>>>(out);
  EXPECT(result(out) == 112 && out[1] == 36 && out[2] == 4);
  EXPECT(bare_in_host_file() == 105);
  EXPECT(inverse_root_in_host_file(4) == -4);
  EXPECT(twice_in_host_file(4) == 8);
  return verdict();
}
