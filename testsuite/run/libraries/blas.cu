// Each routine against its definition. The numbers are small integers, so results are exact.
// NEEDS-HEADER: cuda=cublas_v2.h hip=hipblas/hipblas.h
#include <cublas_v2.h>

#include <cmath>
#include <cstdio>
#include <initializer_list>

int failures = 0;
#define CHECK(condition) ((condition) ? 0 : (++failures, printf("line %d fails\n", __LINE__)))
#define OK(call) CHECK((call) == CUBLAS_STATUS_SUCCESS)

template <class T>
T* make(std::initializer_list<T> values) {
  T* data;
  cudaMallocManaged(&data, values.size() * sizeof(T));
  int i = 0;
  for (const T& value : values) data[i++] = value;
  return data;
}

template <class T>
bool is(const T* data, std::initializer_list<double> values) {
  cudaDeviceSynchronize();
  for (double value : values)
    if (!(std::fabs(double(*data++) - value) < 1e-5)) return false;
  return true;
}

__global__ void late(float* x, float* factor) {
  for (long long start = clock64(); clock64() - start < 20000000;) {}
  x[0] = 1, *factor = 3;
}

void vectors(cublasHandle_t h) {
  float *x = make<float>({1, -5, 3, 5}), *y = make<float>({1, 1, 1, 1}), two = 2, result;
  OK(cublasSaxpy(h, 2, &two, x, 2, y, -1));
  CHECK(is(y, {7, 3, 1, 1}));
  OK(cublasSdot(h, 2, x, 2, y, -1, &result));
  CHECK(result == 24);
  OK(cublasSasum(h, 4, x, 1, &result));
  CHECK(result == 14);
  OK(cublasSnrm2(h, 2, make<float>({3, 4}), 1, &result));
  CHECK(result == 5);
  int index;
  OK(cublasIsamax(h, 4, x, 1, &index));
  CHECK(index == 2);
  OK(cublasIsamin(h, 3, x + 1, 1, &index));
  CHECK(index == 2);
  OK(cublasSswap(h, 1, x, 1, y, 1));
  OK(cublasScopy(h, 1, x, 1, y + 3, 1));
  CHECK(is(y, {1, 3, 1, 7}));
  float host[4] = {};
  OK(cublasGetVector(2, sizeof(float), y + 1, 2, host, 3));
  CHECK(is(host, {3, 0, 0, 7}));

  // A float that added these one by one would stop growing.
  const int many = 20000000;
  OK(cublasSdot(h, many, y, 0, y, 0, &result));
  CHECK(result == many);

  cuComplex *z = make({make_cuComplex(1, 2), make_cuComplex(3, -1)}), product;
  OK(cublasCdotc(h, 1, z, 1, z + 1, 1, &product));
  CHECK(cuCrealf(product) == 1 && cuCimagf(product) == -7);
  OK(cublasCdotu(h, 1, z, 1, z + 1, 1, &product));
  CHECK(cuCabsf(cuCsubf(cuCdivf(product, z[0]), z[1])) < 1e-6f);
  OK(cublasCsscal(h, 1, &two, z, 1));
  CHECK(is(&z->x, {2, 4, 3, -1}));
  CHECK(std::fabs(cuCabs(cuCdiv(make_cuDoubleComplex(3e200, 4e200), make_cuDoubleComplex(0, 1e200))) - 5) < 1e-14);
}

// A factor on the host is read at the call, and one on the device after the stream's earlier work.
void order(cublasHandle_t h) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  float *x = make<float>({0}), *on_device = make<float>({0, 0}), on_host = 2;
  OK(cublasSetStream(h, stream));
  late<<<1, 1, 0, stream>>>(x, on_device);
  OK(cublasSscal(h, 1, &on_host, x, 1));
  on_host = 100;
  OK(cublasSetPointerMode(h, CUBLAS_POINTER_MODE_DEVICE));
  OK(cublasSscal(h, 1, on_device, x, 1));
  OK(cublasSdot(h, 1, x, 1, x, 1, on_device + 1));
  OK(cublasSetPointerMode(h, CUBLAS_POINTER_MODE_HOST));
  OK(cublasSasum(h, 2, on_device, 1, &on_host));
  CHECK(on_host == 39);
  OK(cublasSetStream(h, 0));
}

void matrices(cublasHandle_t h) {
  const cublasOperation_t N = CUBLAS_OP_N, T = CUBLAS_OP_T;
  const cublasFillMode_t upper = CUBLAS_FILL_MODE_UPPER;
  double *a = make<double>({1, 2, 3, 4}), *b = make<double>({5, 6, 7, 8}), one = 1, zero = 0;
  double* c = make<double>({NAN, NAN, NAN, NAN});
  OK(cublasDgemm(h, T, N, 2, 2, 2, &one, a, 2, b, 2, &zero, c, 2));
  CHECK(is(c, {17, 39, 23, 53}));
  CHECK(cublasDgemm(h, N, N, 2, 2, 2, &one, a, 1, b, 2, &zero, c, 2) == CUBLAS_STATUS_INVALID_VALUE);
  OK(cublasDgemv(h, N, 2, 2, &one, a, 2, b, 1, &one, c, 1));
  CHECK(is(c, {40, 73}));
  OK(cublasDgeam(h, T, N, 2, 2, &one, a, 2, &zero, nullptr, 2, c, 2));
  OK(cublasDger(h, 2, 2, &one, a, 1, b, 1, c, 2));
  CHECK(is(c, {6, 13, 8, 16}));
  OK(cublasDdgmm(h, CUBLAS_SIDE_RIGHT, 2, 2, a, 2, b, 1, c, 2));
  OK(cublasDsyrk(h, upper, N, 2, 2, &one, a, 2, &zero, c, 2));
  CHECK(is(c, {10, 10, 14, 20}));
  OK(cublasDsymm(h, CUBLAS_SIDE_LEFT, upper, 2, 2, &one, a, 2, b, 2, &zero, c, 2));
  CHECK(is(c, {23, 39, 31, 53}));
  OK(cublasDtrmm(h, CUBLAS_SIDE_LEFT, upper, N, CUBLAS_DIAG_NON_UNIT, 2, 2, &one, a, 2, b, 2, c, 2));
  CHECK(is(c, {23, 24, 31, 32}));
  OK(cublasDtrsm(h, CUBLAS_SIDE_LEFT, upper, N, CUBLAS_DIAG_NON_UNIT, 2, 2, &one, a, 2, c, 2));
  OK(cublasDtrsv(h, CUBLAS_FILL_MODE_LOWER, N, CUBLAS_DIAG_UNIT, 2, a, 2, c, 1));
  CHECK(is(c, {5, -4, 7, 8}));

  double **as = make({a, b}), **cs = make({c, c + 2});
  OK(cublasDgemmBatched(h, N, N, 2, 1, 2, &one, as, 2, as, 2, &zero, cs, 2, 2));
  CHECK(is(c, {7, 10, 67, 78}));
  int *pivots = make({0, 0}), *statuses = make({9}), status = 9;
  OK(cublasDgetrfBatched(h, 2, as, 2, pivots, statuses, 1));
  CHECK(is(a, {2, 0.5, 4, 1}) && is(pivots, {2, 2}) && is(statuses, {0}));
  OK(cublasDgetrsBatched(h, N, 2, 1, as, 2, pivots, cs, 2, &status, 1));
  CHECK(is(c, {1, 2}) && status == 0);
  OK(cublasDgetriBatched(h, 2, as, 2, pivots, cs, 2, statuses, 1));
  CHECK(is(c, {-2, 1, 1.5, -0.5}));
  OK(cublasDgetrfBatched(h, 2, as + 1, 2, nullptr, statuses, 1));
  CHECK(is(b, {5, 1.2, 7, -0.4}));
  double* line = make<double>({1, 2, 6});
  OK(cublasDgelsBatched(h, N, 3, 1, 1, make({make<double>({1, 1, 1})}), 3, make({line}), 3, &status, statuses, 1));
  CHECK(is(line, {3}));
}

void mixed(cublasHandle_t h) {
  const cublasOperation_t N = CUBLAS_OP_N;
  half *a = make<half>({1, 2, 3, 4}), *c = make<half>({1, 1}), one = 1;
  OK(cublasHgemmStridedBatched(h, N, N, 1, 1, 2, &one, a, 1, 2, a, 2, 0, &one, c, 1, 1, 2));
  CHECK(is(c, {6, 12}));
  float *wide = make<float>({0, 0}), third = 1.0f / 3, zero = 0;
  OK(cublasGemmEx(h, CUBLAS_OP_T, N, 2, 1, 2, &third, a, CUDA_R_16F, 2, a, CUDA_R_16F, 2, &zero, wide, CUDA_R_32F, 2, CUDA_R_32F, CUBLAS_GEMM_DEFAULT));
  CHECK(is(wide, {5.0 / 3, 11.0 / 3}));
  signed char* bytes = make<signed char>({127, -128, 1, 0});
  int *sum = make({1 << 30}), whole = 1;
  OK(cublasGemmEx(h, CUBLAS_OP_T, N, 1, 1, 4, &whole, bytes, CUDA_R_8I, 4, bytes, CUDA_R_8I, 4, &whole, sum, CUDA_R_32I, 1, CUBLAS_COMPUTE_32I, CUBLAS_GEMM_DEFAULT));
  CHECK(is(sum, {(1 << 30) + 32514}));
  CHECK(cublasGemmEx(h, N, N, 1, 1, 1, &zero, wide, CUDA_R_32F, 1, a, CUDA_R_16F, 1, &zero, wide, CUDA_R_32F, 1, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT) == CUBLAS_STATUS_NOT_SUPPORTED);
  OK(cublasDotEx(h, 4, a, CUDA_R_16F, 1, a, CUDA_R_16F, 1, &one, CUDA_R_16F, CUDA_R_32F));
  CHECK(float(one) == 30);
}

int main() {
  cublasHandle_t handle;
  OK(cublasCreate(&handle));
  vectors(handle);
  order(handle);
  matrices(handle);
  mixed(handle);
  OK(cublasDestroy(handle));
  puts(failures ? "FAIL" : "PASS");
}
