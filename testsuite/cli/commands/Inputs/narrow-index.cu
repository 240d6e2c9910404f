// An index that wraps round a small table, beside an unsigned one, in a loop that is vectorised.
#include "../../../Inputs/results.cuh"

__global__ void add_some(unsigned* out, const unsigned* table, const unsigned* in, unsigned offset) {
  const unsigned place = threadIdx.x + offset;
  out[place] = out[place] * 3 + in[threadIdx.x];
  if (table[threadIdx.x % 8] % 2) return;
  out[place] += in[threadIdx.x];
}

int main() {
  unsigned *out = zeroed<unsigned>(200), *table = zeroed<unsigned>(200), *in = zeroed<unsigned>(200);
  for (unsigned i = 0; i < 200; ++i) out[i] = i, in[i] = 5 * i, table[i] = i * i * 7 / 3 + 1;
  add_some<<<1, 128>>>(out, table, in, 3);
  for (unsigned i = 0; i < 128; ++i)
    EXPECT(result(out, i + 3) == 3 * (i + 3) + (table[i % 8] % 2 ? 5 : 10) * i);
  return verdict();
}
