// Templates with more instantiations than are tuned, and than get block form.
#include <cstdio>
#include <utility>

__managed__ int sums[2];

template <int Step>
__global__ void add(int* sum) {
  if (threadIdx.x == 1) *sum += Step;
}

template <int Step>
__global__ void pass_on(int* sum) {
  __shared__ int step;
  if (threadIdx.x == 1) step = Step;
  __syncthreads();
  if (threadIdx.x == 0) *sum += step;
}

template <int... Few, int... Many>
void launch_all(std::integer_sequence<int, Few...>, std::integer_sequence<int, Many...>) {
  (add<Few><<<1, 2>>>(sums), ...);
  const int unused[] = {(pass_on<Many><<<1, 2>>>(sums + 1), 0)...};
}

int main() {
  launch_all(std::make_integer_sequence<int, 50>(), std::make_integer_sequence<int, 260>());
  cudaDeviceSynchronize();
  puts(sums[0] == 49 * 25 && sums[1] == 259 * 130 ? "PASS" : "FAIL");
}
