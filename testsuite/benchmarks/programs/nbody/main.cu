#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__device__ float3 add_pull(float3 pull, float4 self, float4 other) {
  float dx = other.x - self.x;
  float dy = other.y - self.y;
  float dz = other.z - self.z;
  float inverse = rsqrtf(dx * dx + dy * dy + dz * dz + softening);
  float strength = other.w * inverse * inverse * inverse;
  return make_float3(pull.x + strength * dx, pull.y + strength * dy, pull.z + strength * dz);
}

__global__ void attract(float4* pulls, const float4* bodies, int n) {
  __shared__ float4 tile[threads];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float4 self = bodies[i];
  float3 pull = make_float3(0.0f, 0.0f, 0.0f);

  for (int start = 0; start < n; start += blockDim.x) {
    tile[threadIdx.x] = bodies[start + threadIdx.x];
    __syncthreads();
    for (int j = 0; j < blockDim.x; ++j) pull = add_pull(pull, self, tile[j]);
    __syncthreads();
  }
  pulls[i] = make_float4(pull.x, pull.y, pull.z, 0.0f);
}

int main() {
  float4 *bodies, *pulls;
  CHECK(cudaMallocManaged(&bodies, count * sizeof(float4)));
  CHECK(cudaMallocManaged(&pulls, count * sizeof(float4)));
  fill(bodies);

  bench::Timer timer;
  while (timer.next()) {
    attract<<<blocks, threads>>>(pulls, bodies, count);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(pulls, bodies);
  CHECK(cudaFree(bodies));
  CHECK(cudaFree(pulls));
  return bench::report(timer, right);
}
