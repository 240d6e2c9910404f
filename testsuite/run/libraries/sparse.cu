// Products, a triangular solve and conversions of this matrix:
//   1 0 2
//   3 4 0
//   0 5 6
// NEEDS-HEADER: cuda=cusparse.h hip=hipsparse/hipsparse-types.h
#include <cusparse.h>

#include <cstdio>
#include <initializer_list>

int failures = 0;
#define OK(...) failures += (__VA_ARGS__) != CUSPARSE_STATUS_SUCCESS && printf("line %d\n", __LINE__)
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
bool holds(const T* got, std::initializer_list<int> wanted) {
  for (int value : wanted)
    if (*got++ != value) return false;
  return true;
}

const auto plain = CUSPARSE_OPERATION_NON_TRANSPOSE, turned = CUSPARSE_OPERATION_TRANSPOSE;
const auto narrow = CUSPARSE_INDEX_32I;
const auto from_zero = CUSPARSE_INDEX_BASE_ZERO;
const float zero = 0, one = 1, two = 2;
cusparseHandle_t handle;
cusparseSpMatDescr_t a;
int *starts, *columns;
float* values;
size_t size;

void* scratch() { return managed<char>({}, size); }
cusparseDnVecDescr_t vector(float* data) {
  cusparseDnVecDescr_t made;
  OK(cusparseCreateDnVec(&made, 3, data, CUDA_R_32F));
  return made;
}
cusparseDnMatDescr_t dense(float* data, int width, cusparseOrder_t order) {
  cusparseDnMatDescr_t made;
  OK(cusparseCreateDnMat(&made, 3, width, order == CUSPARSE_ORDER_ROW ? width : 3, data, CUDA_R_32F, order));
  return made;
}

void times_vector(cusparseSpMatDescr_t matrix, cusparseOperation_t how, std::initializer_list<int> wanted) {
  float* y = managed({1.f, 1.f, 1.f});
  const auto in = vector(managed({1.f, 2.f, 3.f})), out = vector(y);
  OK(cusparseSpMV_bufferSize(handle, how, &two, matrix, in, &one, out, CUDA_R_32F, CUSPARSE_SPMV_ALG_DEFAULT, &size));
  OK(cusparseSpMV(handle, how, &two, matrix, in, &one, out, CUDA_R_32F, CUSPARSE_SPMV_ALG_DEFAULT, scratch()));
  EXPECT(holds(y, wanted));
}

void times_matrix(cusparseOrder_t order, std::initializer_list<int> wanted) {
  float* c = managed({0.f, 0.f, 0.f, 0.f, 0.f, 0.f});
  const auto in = dense(managed({1.f, 0.f, 0.f, 1.f, 1.f, 1.f}), 2, order), out = dense(c, 2, order);
  OK(cusparseSpMM_bufferSize(handle, plain, plain, &one, a, in, &zero, out, CUDA_R_32F, CUSPARSE_SPMM_ALG_DEFAULT, &size));
  OK(cusparseSpMM(handle, plain, plain, &one, a, in, &zero, out, CUDA_R_32F, CUSPARSE_SPMM_ALG_DEFAULT, scratch()));
  EXPECT(holds(c, wanted));
}

void squared() {
  int* rows = managed<int>({}, 4);
  cusparseSpMatDescr_t c;
  cusparseSpGEMMDescr_t plan;
  OK(cusparseCreateCsr(&c, 3, 3, 0, rows, nullptr, nullptr, narrow, narrow, from_zero, CUDA_R_32F));
  OK(cusparseSpGEMM_createDescr(&plan));
#define PRODUCT handle, plain, plain, &one, a, a, &zero, c, CUDA_R_32F, CUSPARSE_SPGEMM_DEFAULT, plan
  OK(cusparseSpGEMM_workEstimation(PRODUCT, &size, nullptr));
  OK(cusparseSpGEMM_workEstimation(PRODUCT, &size, scratch()));
  OK(cusparseSpGEMM_compute(PRODUCT, &size, nullptr));
  OK(cusparseSpGEMM_compute(PRODUCT, &size, scratch()));
  int64_t height, width, count;
  OK(cusparseSpMatGetSize(c, &height, &width, &count));
  int* places = managed<int>({}, count);
  float* products = managed<float>({}, count);
  OK(cusparseCsrSetPointers(c, rows, places, products));
  OK(cusparseSpGEMM_copy(PRODUCT));
  EXPECT(holds(rows, {0, 3, 6, 9}) && holds(places, {0, 1, 2, 0, 1, 2}) &&
         holds(products, {1, 10, 14, 15, 16, 6, 15, 50, 36}));
}

// What lies above the diagonal is not read.
void solve() {
  auto lower = CUSPARSE_FILL_MODE_LOWER;
  OK(cusparseSpMatSetAttribute(a, CUSPARSE_SPMAT_FILL_MODE, &lower, sizeof lower));
  float* y = managed({0.f, 0.f, 0.f});
  const auto in = vector(managed({1.f, 11.f, 28.f})), out = vector(y);
  cusparseSpSVDescr_t plan;
  OK(cusparseSpSV_createDescr(&plan));
#define SOLVE handle, plain, &two, a, in, out, CUDA_R_32F, CUSPARSE_SPSV_ALG_DEFAULT, plan
  OK(cusparseSpSV_bufferSize(SOLVE, &size));
  OK(cusparseSpSV_analysis(SOLVE, scratch()));
  OK(cusparseSpSV_solve(SOLVE));
  EXPECT(holds(y, {2, 4, 6}));
}

void convert() {
  float* all = managed<float>({}, 9);
  const auto full = dense(all, 3, CUSPARSE_ORDER_COL);
  OK(cusparseSparseToDense_bufferSize(handle, a, full, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, &size));
  OK(cusparseSparseToDense(handle, a, full, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, scratch()));
  EXPECT(holds(all, {1, 3, 0, 0, 4, 5, 2, 0, 6}));

  int *firsts = managed<int>({}, 4), *rows = managed<int>({}, 6);
  float* by_column = managed<float>({}, 6);
#define TURN handle, 3, 3, 6, values, starts, columns, by_column, firsts, rows, CUDA_R_32F, \
             CUSPARSE_ACTION_NUMERIC, from_zero, CUSPARSE_CSR2CSC_ALG1
  OK(cusparseCsr2cscEx2_bufferSize(TURN, &size));
  OK(cusparseCsr2cscEx2(TURN, scratch()));
  EXPECT(holds(firsts, {0, 2, 4, 6}) && holds(rows, {0, 1, 1, 2, 0, 2}) && holds(by_column, {1, 3, 4, 5, 2, 6}));
  OK(cusparseXcsr2coo(handle, starts, 6, 3, rows, from_zero));
  EXPECT(holds(rows, {0, 0, 1, 1, 2, 2}));
}

int main() {
  starts = managed({0, 2, 4, 6}), columns = managed({0, 2, 0, 1, 1, 2});
  values = managed({1.f, 2.f, 3.f, 4.f, 5.f, 6.f});
  OK(cusparseCreate(&handle));
  OK(cusparseCreateCsr(&a, 3, 3, 6, starts, columns, values, narrow, narrow, from_zero, CUDA_R_32F));
  cusparseSpMatDescr_t listed;
  OK(cusparseCreateCoo(&listed, 3, 3, 6, managed<int64_t>({1, 1, 2, 2, 3, 3}), managed<int64_t>({1, 3, 1, 2, 2, 3}),
                       values, CUSPARSE_INDEX_64I, CUSPARSE_INDEX_BASE_ONE, CUDA_R_32F));
  times_vector(a, plain, {15, 23, 57});
  times_vector(a, turned, {15, 47, 41});
  times_vector(listed, plain, {15, 23, 57});
  times_matrix(CUSPARSE_ORDER_ROW, {3, 2, 3, 4, 6, 11});
  times_matrix(CUSPARSE_ORDER_COL, {1, 3, 0, 3, 7, 11});
  squared();
  convert();
  solve();
  OK(cusparseDestroySpMat(a));
  OK(cusparseDestroy(handle));
  puts(failures ? "FAIL" : "PASS");
}
