// Device expf and logf keep within CUDA's documented 2 and 1 ulp, from subnormals to overflow.
#include <cmath>
#include <cstdio>
#include <cstring>

__global__ void apply(float* exps, float* logs, const float* in, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    exps[i] = expf(in[i]);
    logs[i] = logf(in[i]);
  }
}

bool is_within(float got, double want, double ulps) {
  if (std::isnan(want)) return std::isnan(got);
  if (std::isinf(float(want))) return got == float(want);
  const int exponent = want == 0 ? -149 : std::ilogb(want) - 23;
  return std::fabs(got - want) <= ulps * std::ldexp(1.0, exponent < -149 ? -149 : exponent);
}

int main() {
  const float edges[] = {0.0f, -0.0f, 1.0f, INFINITY, -INFINITY, NAN, 88.72f, 88.73f, -103.9f, 1e-45f};
  const int n = 400000;
  float *in, *exps, *logs;
  cudaMallocManaged(&in, n * sizeof(float));
  cudaMallocManaged(&exps, n * sizeof(float));
  cudaMallocManaged(&logs, n * sizeof(float));
  for (int i = 0; i < n; ++i) {
    const unsigned bits = i * 10739u;
    std::memcpy(&in[i], &bits, sizeof bits);
  }
  std::memcpy(in, edges, sizeof edges);
  apply<<<(n + 127) / 128, 128>>>(exps, logs, in, n);
  cudaDeviceSynchronize();
  for (int i = 0; i < n; ++i) {
    if (is_within(exps[i], std::exp(double(in[i])), 2) && is_within(logs[i], std::log(double(in[i])), 1))
      continue;
    printf("FAIL at %a: exp %a, log %a\n", in[i], exps[i], logs[i]);
    return 1;
  }
  puts("PASS");
  return 0;
}
