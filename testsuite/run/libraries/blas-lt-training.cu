// The epilogues of a layer's forward and backward passes. A is the identity, so the product is B.
// NEEDS-HEADER: cuda=cublasLt.h
// UNSUPPORTED: hip
// It has no translation there.
#include <cublasLt.h>

#include <cmath>
#include <cstdio>

constexpr int n = 16;
__managed__ __align__(256) float a[n * n], b[n * n], d[n * n], bias[n], kept[n * n];
__managed__ __align__(256) unsigned char mask[128 / 8 * n];
int failures = 0;

void multiply(cublasLtEpilogue_t epilogue, void* auxiliary = nullptr, int64_t stride = 0) {
  cublasLtHandle_t handle;
  cublasLtMatmulDesc_t how;
  cublasLtMatrixLayout_t square;
  const float *shift = bias, one = 1, zero = 0;
  failures += cublasLtCreate(&handle) | cublasLtMatmulDescCreate(&how, CUBLAS_COMPUTE_32F, CUDA_R_32F) |
              cublasLtMatrixLayoutCreate(&square, CUDA_R_32F, n, n, n);
  const auto set = [&](cublasLtMatmulDescAttributes_t name, const auto& value) {
    failures += cublasLtMatmulDescSetAttribute(how, name, &value, sizeof value);
  };
  set(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
  set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, shift);
  set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, auxiliary);
  set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, stride);
  if (epilogue == CUBLASLT_EPILOGUE_BGRADB) set(CUBLASLT_MATMUL_DESC_TRANSB, CUBLAS_OP_T);
  failures += cublasLtMatmul(handle, how, &one, a, square, b, square, &zero, d, square, d, square, nullptr,
                             nullptr, 0, 0);
  cudaDeviceSynchronize();
}

template <class Wanted>
void expect(const char* what, const float* got, int count, Wanted wanted) {
  for (int at = 0; at < count; ++at)
    if (!(std::fabs(got[at] - wanted(at)) < 2e-3)) {
      failures += printf("%s: %g at %d\n", what, got[at], at);
      return;
    }
}
double gelu(double x) { return x / 2 * (1 + std::tanh(0.7978845608 * (x + 0.044715 * x * x * x))); }
double row_sum(const float* matrix, int row) {
  double sum = 0;
  for (int column = 0; column < n; ++column) sum += matrix[row + n * column];
  return sum;
}

int main() {
  for (int at = 0; at < n * n; ++at) a[at] = at % (n + 1) == 0, b[at] = at % 7 * 0.5f - 1.25f, bias[at % n] = at % 2;
  multiply(CUBLASLT_EPILOGUE_GELU_AUX_BIAS, kept, n);
  expect("input of GELU", kept, n * n, [](int at) { return b[at] + at % 2; });
  expect("GELU", d, n * n, [](int at) { return gelu(kept[at]); });
  multiply(CUBLASLT_EPILOGUE_DGELU_BGRAD, kept, n);
  expect("its slope", d, n * n, [](int at) { return b[at] * (gelu(kept[at] + 1e-4) - gelu(kept[at] - 1e-4)) / 2e-4; });
  expect("gradient of the bias", bias, n, [](int row) { return row_sum(d, row); });

  multiply(CUBLASLT_EPILOGUE_RELU_AUX, mask, 128);
  for (float& value : b) value -= 10;
  multiply(CUBLASLT_EPILOGUE_DRELU, mask, 128);
  expect("slope of ReLU", d, n * n, [](int at) { return b[at] > -10 ? b[at] : 0; });

  multiply(CUBLASLT_EPILOGUE_BGRADB);
  expect("sums of B", bias, n, [](int row) { return row_sum(b, row); });
  puts(failures ? "FAIL" : "PASS");
}
