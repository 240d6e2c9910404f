// On an NVIDIA GPU a shift by the value's width or more leaves only the sign.
#include "../../Inputs/results.cuh"

__device__ unsigned low_bits(unsigned value, unsigned wanted) {
  unsigned count;
  count = wanted > 32 ? 32 : wanted;
  return value & ((1u << count) - 1);
}

// `none` is 0, which the compiler cannot know.
__global__ void shifts(int* out, int none) {
  const unsigned word = 0x12345678;
  unsigned char byte = 0x81;
  byte >>= 32 - none;
  out[0] = word << 32 - none;
  out[1] = -5 >> (32 - none);
  out[2] = int(0x123456789ull >> (64 - none));
  out[3] = low_bits(word, 40 + none);
  out[4] = byte;
  out[5] = word << none | word >> (32 - none);
  out[6] = word >> (32 - (none + 8));
}

__global__ void lanes_up_to_mine(int* out) {
  const unsigned lane = threadIdx.x;
  out[lane] = __popc(__ballot_sync(~0u, true) & ((1u << (lane + 1)) - 1));
  out[32 + lane] = ~0u >> (32 - __popc(__ballot_sync(~0u, lane > 31)));
  out[64 + lane] = ~0u >> 32 - __popc(__ballot_sync(~0u, lane < 3));
}

int main() {
  int* out = zeroed(96);
  shifts<<<1, 1>>>(out, result(out));
  const int wanted[] = {0, -1, 0, 0x12345678, 0, 0x12345678, 0x12};
  for (int i = 0; i < 7; ++i) EXPECT(result(out + i) == wanted[i]);
  lanes_up_to_mine<<<1, 32>>>(out);
  for (int i = 0; i < 32; ++i) {
    EXPECT(result(out + i) == i + 1);
    EXPECT(result(out + 32 + i) == 0);
    EXPECT(result(out + 64 + i) == 7);
  }
  return verdict();
}
