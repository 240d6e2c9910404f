// Barriers count the threads of a block of any shape, and a thread that spins lets the one it waits
// for run, in its own block or an earlier one.
// REFUSED: sycl
#include <cstdio>

int failures = 0;

#define EXPECT(truth) (void)((truth) || (printf("FAIL line %d\n", __LINE__), ++failures))

__global__ void tally(int* out) {
  const int rank = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  const int thirds = __syncthreads_count(rank % 3 == 0);
  const int votes = 1000 * !!__syncthreads_and(rank >= 0) + 100 * !!__syncthreads_and(rank != 17) +
                    10 * !!__syncthreads_or(rank == 17) + !!__syncthreads_or(rank < 0);
  if (rank == 5) out[2 * blockIdx.y] = thirds, out[2 * blockIdx.y + 1] = votes;
}

// Each warp waits for the one after it, against the order in which a CPU starts them.
__global__ void count_down(int* out) {
  __shared__ volatile int turn;
  const int warp = threadIdx.x / 64;
  if (threadIdx.x == 0) turn = blockDim.x / 64 - 1, *out = 0;
  __syncthreads();
  if (threadIdx.x % 64 != 0) return;
  while (turn != warp) {
  }
  atomicExch(out, atomicAdd(out, 0) * 10 + warp + 1);
  __threadfence_block();
  turn = warp - 1;
}

__global__ void chain(int* tickets, int* sums) {
  if (threadIdx.x != 0) return;
  const int ticket = atomicAdd(tickets, 1);
  int before = 0;
  while (ticket > 0 && (before = atomicAdd(&sums[ticket - 1], 0)) == 0) {
  }
  atomicExch(&sums[ticket], before + ticket + 1);
}

int main() {
  int host[64], *device;
  cudaMalloc(&device, sizeof host);
  const dim3 shapes[] = {dim3(18), dim3(7, 5, 3), dim3(32, 32)};
  for (dim3 shape : shapes) {
    tally<<<dim3(1, 4), shape>>>(device);
    cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
    const int thirds = (shape.x * shape.y * shape.z + 2) / 3;
    for (int block = 0; block < 4; ++block)
      EXPECT(host[2 * block] == thirds && host[2 * block + 1] == 1010);
  }

  count_down<<<1, 320>>>(device);
  cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  EXPECT(host[0] == 54321);

  cudaMemset(device, 0, sizeof host);
  chain<<<50, 32>>>(device + 63, device);
  cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  EXPECT(host[49] == 50 * 51 / 2);
  EXPECT(cudaFree(device) == cudaSuccess);
  if (failures == 0) puts("PASS");
  return failures != 0;
}
