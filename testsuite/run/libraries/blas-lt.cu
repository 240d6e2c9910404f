// A batch of described products, with a separate addend, a bias and ReLU.
// NEEDS-HEADER: cuda=cublasLt.h
// UNSUPPORTED: hip
// It has no translation there.
#include <cublasLt.h>

#include <cstdio>

__managed__ float a[] = {1, 2, 3, 4, -1, -2, -3, -4}, b[] = {1, 1}, c[] = {10, 20, 1, 9};
__managed__ float bias[] = {0.5f, 0.25f}, d[4];

int main() {
  cublasLtHandle_t handle;
  cublasLtMatmulDescOpaque_t how = {};
  cublasLtMatrixLayout_t layouts[3];
  cublasLtMatmulPreference_t preference;
  int status = cublasLtCreate(&handle) | cublasLtMatmulPreferenceCreate(&preference);
  status |= cublasLtMatmulDescInit(&how, CUBLAS_COMPUTE_32F, CUDA_R_32F);
  const cublasOperation_t turn = CUBLAS_OP_T;
  const cublasLtEpilogue_t last = CUBLASLT_EPILOGUE_RELU_BIAS;
  const float *shift = bias, alpha = 2, beta = 1;
  status |= cublasLtMatmulDescSetAttribute(&how, CUBLASLT_MATMUL_DESC_TRANSA, &turn, sizeof turn);
  status |= cublasLtMatmulDescSetAttribute(&how, CUBLASLT_MATMUL_DESC_EPILOGUE, &last, sizeof last);
  status |= cublasLtMatmulDescSetAttribute(&how, CUBLASLT_MATMUL_DESC_BIAS_POINTER, &shift, 8);
  const int count = 2;
  const int64_t strides[] = {4, 0, 2};
  for (int i = 0; i < 3; ++i) {
    status |= cublasLtMatrixLayoutCreate(layouts + i, CUDA_R_32F, 2, i == 0 ? 2 : 1, 2);
    status |= cublasLtMatrixLayoutSetAttribute(layouts[i], CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT,
                                               &count, sizeof count);
    status |= cublasLtMatrixLayoutSetAttribute(
        layouts[i], CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, strides + i, sizeof *strides);
  }
  cublasLtMatmulHeuristicResult_t best;
  int found = 0;
  status |= cublasLtMatmulAlgoGetHeuristic(handle, &how, layouts[0], layouts[1], layouts[2],
                                           layouts[2], preference, 1, &best, &found);
  status |= cublasLtMatmul(handle, &how, &alpha, a, layouts[0], b, layouts[1], &beta, c, layouts[2],
                           d, layouts[2], &best.algo, nullptr, 0, 0);
  cudaDeviceSynchronize();
  const bool is_right = d[0] == 16.5f && d[1] == 34.25f && d[2] == 0 && d[3] == 0 && c[0] == 10;
  puts(status == 0 && found == 1 && is_right ? "PASS" : "FAIL");
}
