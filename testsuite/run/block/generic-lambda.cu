// A call in a generic lambda has no callee until the lambda is instantiated.
#include "../../Inputs/results.cuh"

struct Cell {
  int value;
  __device__ int doubled() const { return 2 * value; }
};

__global__ void sum_of_doubles(int* out) {
  __shared__ int values[4];
  values[threadIdx.x] = [](auto cell) { return cell.doubled(); }(Cell{int(threadIdx.x)});
  __syncthreads();
  if (threadIdx.x == 0) *out = values[0] + values[1] + values[2] + values[3];
}

int main() {
  int* out = zeroed(1);
  sum_of_doubles<<<1, 4>>>(out);
  EXPECT(result(out) == 12);
  return verdict();
}
