#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

// Abramowitz and Stegun's approximation 26.2.17.
__device__ float normal_cdf(float d) {
  float t = 1.0f / (1.0f + 0.2316419f * fabsf(d));
  float series = 1.781477937f + t * (-1.821255978f + t * 1.330274429f);
  series = t * (0.31938153f + t * (-0.356563782f + t * series));
  float tail = 0.39894228f * expf(-0.5f * d * d) * series;
  return d > 0.0f ? 1.0f - tail : tail;
}

__global__ void price(float* calls, const float* spots, const float* strikes, const float* years,
                      float rate, float sigma, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    float spread = sigma * sqrtf(years[i]);
    float d1 = (logf(spots[i] / strikes[i]) + (rate + 0.5f * sigma * sigma) * years[i]) / spread;
    float discounted = strikes[i] * expf(-rate * years[i]);
    calls[i] = spots[i] * normal_cdf(d1) - discounted * normal_cdf(d1 - spread);
  }
}

int main() {
  float *spots, *strikes, *years, *calls;
  CHECK(cudaMallocManaged(&spots, count * sizeof(float)));
  CHECK(cudaMallocManaged(&strikes, count * sizeof(float)));
  CHECK(cudaMallocManaged(&years, count * sizeof(float)));
  CHECK(cudaMallocManaged(&calls, count * sizeof(float)));
  fill(spots, strikes, years);

  bench::Timer timer;
  while (timer.next()) {
    price<<<blocks, threads>>>(calls, spots, strikes, years, interest, volatility, count);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(calls, spots, strikes, years);
  CHECK(cudaFree(spots));
  CHECK(cudaFree(strikes));
  CHECK(cudaFree(years));
  CHECK(cudaFree(calls));
  return bench::report(timer, right);
}
