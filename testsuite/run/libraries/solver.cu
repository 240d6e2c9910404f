// Factorisations, solves, eigenvalues and singular values of matrices whose answers are known.
// NEEDS-HEADER: cuda=cusolverDn.h hip=hipsolver/hipsolver.h
#include <cusolverDn.h>

#include <cmath>
#include <cstdio>
#include <initializer_list>

int failures = 0;
#define OK(...) failures += (__VA_ARGS__) != CUSOLVER_STATUS_SUCCESS && printf("line %d\n", __LINE__)
#define EXPECT(...) failures += (cudaDeviceSynchronize(), !(__VA_ARGS__)) && printf("line %d\n", __LINE__)

template <class T>
T* managed(std::initializer_list<T> values, size_t count = 0) {
  T* memory;
  cudaMallocManaged(&memory, (values.size() + count + 1) * sizeof(T));
  T* next = memory;
  for (T value : values) *next++ = value;
  return memory;
}
template <class T>
bool near(const T* got, std::initializer_list<double> wanted) {
  for (double value : wanted)
    if (!(std::fabs(*got++ - value) < 1e-5)) return false;
  return true;
}

cusolverDnHandle_t handle;
int* info;
int size;

void cholesky() {
  double *a = managed({4., 2., 2., 10.}), *b = managed({8., 22.});
  OK(cusolverDnDpotrf_bufferSize(handle, CUBLAS_FILL_MODE_LOWER, 2, a, 2, &size));
  double* work = managed<double>({}, size);
  OK(cusolverDnDpotrf(handle, CUBLAS_FILL_MODE_LOWER, 2, a, 2, work, size, info));
  OK(cusolverDnDpotrs(handle, CUBLAS_FILL_MODE_LOWER, 2, 1, a, 2, b, 2, info));
  EXPECT(*info == 0 && near(a, {2, 1, 2, 3}) && near(b, {1, 2}));
  OK(cusolverDnDpotrf(handle, CUBLAS_FILL_MODE_LOWER, 2, managed({1., 2., 2., 1.}), 2, work, size, info));
  EXPECT(*info == 2);
}

// With no place for pivots there is no pivoting.
void lu() {
  float *a = managed({1.f, 4.f, 2.f, 6.f}), *plain = managed({1.f, 4.f, 2.f, 6.f}), *b = managed({9.f, 14.f});
  int* pivots = managed({0, 0});
  OK(cusolverDnSgetrf_bufferSize(handle, 2, 2, a, 2, &size));
  float* work = managed<float>({}, size);
  OK(cusolverDnSgetrf(handle, 2, 2, a, 2, work, pivots, info));
  OK(cusolverDnSgetrs(handle, CUBLAS_OP_T, 2, 1, a, 2, pivots, b, 2, info));
  EXPECT(near(a, {4, .25, 6, .5}) && pivots[0] == 2 && pivots[1] == 2 && near(b, {1, 2}));
  OK(cusolverDnSgetrf(handle, 2, 2, plain, 2, work, nullptr, info));
  EXPECT(near(plain, {1, 4, 2, -2}));
}

void qr() {
  double *a = managed({3., 4., 0., 5.}), *tau = managed({0., 0.}), *c = managed({3., 4.});
  int more;
  OK(cusolverDnDgeqrf_bufferSize(handle, 2, 2, a, 2, &size));
  OK(cusolverDnDormqr_bufferSize(handle, CUBLAS_SIDE_LEFT, CUBLAS_OP_T, 2, 1, 2, a, 2, tau, c, 2, &more));
  double* work = managed<double>({}, size += more);
  OK(cusolverDnDgeqrf(handle, 2, 2, a, 2, tau, work, size, info));
  OK(cusolverDnDormqr(handle, CUBLAS_SIDE_LEFT, CUBLAS_OP_T, 2, 1, 2, a, 2, tau, c, 2, work, size, info));
  EXPECT(near(a, {-5, .5, -4, 3}) && near(c, {-5, 0}));
}

void eigenvalues() {
  double *a = managed({2., 1., 99., 2.}), *w = managed({0., 0.});
  OK(cusolverDnDsyevd_bufferSize(handle, CUSOLVER_EIG_MODE_VECTOR, CUBLAS_FILL_MODE_LOWER, 2, a, 2, w, &size));
  OK(cusolverDnDsyevd(handle, CUSOLVER_EIG_MODE_VECTOR, CUBLAS_FILL_MODE_LOWER, 2, a, 2, w,
                      managed<double>({}, size), size, info));
  EXPECT(near(w, {1, 3}) && std::fabs(a[0] * a[1] + .5) < 1e-9 && std::fabs(a[2] * a[3] - .5) < 1e-9);

  syevjInfo_t sweeps;
  OK(cusolverDnCreateSyevjInfo(&sweeps));
  cuDoubleComplex* h = managed<cuDoubleComplex>({{2, 0}, {0, 3}, {0, -3}, {2, 0}, {7, 0}, {0, 0}, {0, 0}, {6, 0}});
  double* values = managed<double>({}, 4);
  OK(cusolverDnZheevjBatched_bufferSize(handle, CUSOLVER_EIG_MODE_NOVECTOR, CUBLAS_FILL_MODE_UPPER, 2, h, 2,
                                        values, &size, sweeps, 2));
  OK(cusolverDnZheevjBatched(handle, CUSOLVER_EIG_MODE_NOVECTOR, CUBLAS_FILL_MODE_UPPER, 2, h, 2, values,
                             managed<cuDoubleComplex>({}, size), size, info, sweeps, 2));
  EXPECT(near(values, {-1, 5, 6, 7}) && info[0] == 0 && info[1] == 0);
  OK(cusolverDnDestroySyevjInfo(sweeps));
}

// gesvd gives the transpose of V, and gesvdj gives V.
void singular_values() {
  const std::initializer_list<double> matrix = {1., 2., 0., 3., -1., 4., 0., 5., 2.};
  double *s = managed<double>({}, 3), *u = managed<double>({}, 9), *v = managed<double>({}, 9);
  const auto restores = [&](int along, int across) {
    double product[9] = {};
    for (int at = 0; at < 9; ++at)
      for (int k = 0; k < 3; ++k) product[at] += u[at % 3 + 3 * k] * s[k] * v[k * along + at / 3 * across];
    return near(product, matrix) && s[0] > s[1] && s[1] > s[2];
  };
  OK(cusolverDnDgesvd_bufferSize(handle, 3, 3, &size));
  OK(cusolverDnDgesvd(handle, 'A', 'A', 3, 3, managed(matrix), 3, s, u, 3, v, 3, managed<double>({}, size), size,
                      nullptr, info));
  EXPECT(restores(1, 3));
  gesvdjInfo_t sweeps;
  OK(cusolverDnCreateGesvdjInfo(&sweeps));
  double* a = managed(matrix);
  OK(cusolverDnDgesvdj_bufferSize(handle, CUSOLVER_EIG_MODE_VECTOR, 0, 3, 3, a, 3, s, u, 3, v, 3, &size, sweeps));
  OK(cusolverDnDgesvdj(handle, CUSOLVER_EIG_MODE_VECTOR, 0, 3, 3, a, 3, s, u, 3, v, 3, managed<double>({}, size),
                       size, info, sweeps));
  EXPECT(restores(3, 1));
}

int main() {
  info = managed({-1, -1});
  OK(cusolverDnCreate(&handle));
  cholesky();
  lu();
  qr();
  eigenvalues();
  singular_values();
  EXPECT(cusolverDnDpotrf(handle, CUBLAS_FILL_MODE_LOWER, -1, nullptr, 1, nullptr, 0, info) ==
         CUSOLVER_STATUS_INVALID_VALUE);
  OK(cusolverDnDestroy(handle));
  puts(failures ? "FAIL" : "PASS");
}
