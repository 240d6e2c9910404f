// A structured binding can be part of a braced argument. The launch becomes a lambda that captures
// it, which Clang accepts from version 16; Debian 12's hipcc is Clang 15.
// UNSUPPORTED: hip
#include "../../Inputs/results.cuh"

struct Pair { int first, second; };

__global__ void takes_pair(int* out, Pair pair) { *out = 10 * pair.first + pair.second; }

int main() {
  int* out = zeroed(1);
  const auto [first, second] = Pair{1, 2};
  takes_pair<<<1, 1>>>(out, {first, second});
  EXPECT(result(out) == 12);
  return verdict();
}
