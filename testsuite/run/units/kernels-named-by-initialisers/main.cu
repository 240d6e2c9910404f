// Kernels are known to the runtime before any initialiser runs, whichever unit holds them.
#include "../../../Inputs/results.cuh"

__global__ void set_elsewhere(int* out);
extern const cudaError_t status_in_other_unit;

__global__ void set_here(int* out) { *out = 1; }

template <int Value>
__global__ void set_to(int* out) {
  *out = Value;
}

template <class Kernel>
int launched_by_address(Kernel* kernel) {
  int* out = zeroed();
  void* arguments[] = {&out};
  EXPECT(cudaLaunchKernel((const void*)kernel, 1, 1, arguments) == cudaSuccess);
  return result(out);
}

const cudaError_t status =
    cudaFuncSetAttribute(set_here, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536);
const int sum = launched_by_address(set_here) + launched_by_address(set_to<20>) +
                launched_by_address(set_elsewhere);

int main() {
  EXPECT(status == cudaSuccess && status_in_other_unit == cudaSuccess && sum == 321);
  return verdict();
}
