// Each lambda that a kernel is given has its own vector form, which finds the captures.
// DERIVE: --disable derive.vector-cost
#include "../../Inputs/expect.hpp"

template <class Body>
__global__ void each(int count, Body body) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) body(i);
}

template <class Body>
void for_each(Body body) {
  each<<<2, 64>>>(100, body);
  cudaDeviceSynchronize();
}

// The two instantiations have the same text and the same captures.
template <int Factor, class T>
void scale(T* out, T offset) {
  for_each([=] __device__(int i) { out[i] = offset + Factor * i; });
}

template <class Inner>
void doubled(int* out, Inner inner) {
  for_each([=] __device__(int i) { out[i] = 2 * inner(i); });
}

template <class T>
struct Filler {
  T value;
  void fill(T* out, char step) const {
    for_each([=, *this] __device__(int i) { out[i] = step * i + value; });
  }
  void add(T* out) const;
};

template <class Number>
void Filler<Number>::add(Number* out) const {
  for_each([=, own = value] __device__(int i) { out[i] += own; });
}

int main(int one, char**) {
  int* out;
  cudaMallocManaged(&out, 100 * sizeof(int));
  const short first = one + 1, second = one + 2;
  const double third = one + 3;
  constexpr int fixed = 1000;
  for_each([=] __device__(int i) { out[i] = third * 100 + second * 10 + first + fixed * i; });
  EXPECT(out[77] == 77432);
  for_each([second, out, first] __device__(int i) { out[i] -= first * i + second; });
  EXPECT(out[77] == 77275);
  scale<2>(out, 5);
  EXPECT(out[77] == 159);
  scale<3>(out, 5);
  EXPECT(out[77] == 236);
  doubled(out, [=] __device__(int i) { return i + first; });
  EXPECT(out[77] == 158);
  doubled(out, [=] __device__(int i) { return i - first; });
  EXPECT(out[77] == 150);
  Filler<int>{9}.fill(out, 2);
  EXPECT(out[77] == 163);
  Filler<int>{4}.add(out);
  EXPECT(out[77] == 167);
  return verdict();
}
