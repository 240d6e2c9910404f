// What is particular to alpaka: its shared variables, its rules for arguments, its headers, and the
// host API on its queues, events and views.
#include <math_constants.h>

#include <cstdio>
#include <cstring>

using namespace std;

int failures = 0;
#define EXPECT(truth) (void)((truth) || (printf("FAIL line %d\n", __LINE__), ++failures))
#define OK(call) EXPECT((call) == cudaSuccess)

const char* back_end();  // In a plain C++ file.
int future = 5;          // alpaka includes <future>.

__device__ int limit;

// Each instantiation has its own array, and a row that is picked by index is not a copy of it.
template <class T>
__device__ T neighbour(T value) {
  __shared__ T cells[WIDTH];
  cells[threadIdx.x] = value;
  __syncthreads();
  return cells[(threadIdx.x + 1) % WIDTH];
}
__global__ void shared_kinds(int* out) {
  __shared__ int declared[WIDTH];
  __shared__ int rows[WIDTH][2];
  extern __shared__ int dynamic[];
  int* row = rows[threadIdx.x];
  declared[threadIdx.x] = threadIdx.x;
  dynamic[threadIdx.x] = 1000 * blockIdx.x;
  __syncthreads();
  row[1] = 7;
  __syncthreads();
  const int t = WIDTH - 1 - threadIdx.x;
  out[blockIdx.x * WIDTH + threadIdx.x] = declared[t] + dynamic[t] + rows[t][1];
}
__global__ void two_instantiations(int* out) {
  const int whole = neighbour<int>(threadIdx.x);
  out[threadIdx.x] = whole + neighbour<double>(0.5) * 2;
}

// 48 KiB is more than alpaka allows by default.
__global__ void all_shared_memory(int* out) {
  __shared__ int cells[12288];
  for (int i = threadIdx.x; i < 12288; i += blockDim.x) cells[i] = i;
  __syncthreads();
  if (threadIdx.x == 0) *out = cells[0] + cells[12287];
}

struct Counted {
  int value;
  __host__ __device__ Counted(int given) : value(given) {}
  __host__ __device__ Counted(const Counted& other) : value(other.value) {}
};
struct Limits {
  static const int most = 42;  // Never defined.
};
__global__ void takes_class(int* out, Counted counted) { out[threadIdx.x] = ++counted.value; }
__global__ void takes_reference(int& out) { atomicAdd(&out, 1); }
__global__ void takes_int(int* out, int value) { *out = value; }
extern "C" {
__global__ void in_c(float* out) { *out = sinpif(0.5f) + cospif(1) + norm3df(2, 3, 6) + CUDART_PI_F; }
}

// A block's plain store opens a lock that others are trying to take.
__global__ void locked_sum(int* lock, volatile int* sum) {
  for (int round = 0; round < 200; ++round) {
    while (atomicCAS(lock, 0, 1) != 0) {}
    *sum = *sum + 1;
    __threadfence();
    *static_cast<volatile int*>(lock) = 0;
  }
}

void CUDART_CB double_it(void* number) { *static_cast<int*>(number) *= 2; }

int main() {
  puts(back_end());
  int* v;
  OK(cudaMallocManaged(&v, 2 * WIDTH * sizeof(int)));
  const auto at = [&](int index) { return cudaDeviceSynchronize() == cudaSuccess ? v[index] : -1; };

  shared_kinds<<<2, WIDTH, WIDTH * sizeof(int)>>>(v);
  EXPECT(at(0) == WIDTH - 1 + 7 && at(WIDTH + 90) == 1000 + 5 + 7);
  two_instantiations<<<1, WIDTH>>>(v);
  EXPECT(at(3) == 5 && at(WIDTH - 1) == 1);
  all_shared_memory<<<1, 100>>>(v);
  EXPECT(at(0) == 12287);

  takes_class<<<1, 2>>>(v, Counted(future));
  EXPECT(at(0) == 6 && at(1) == 6);
  takes_reference<<<3, 4>>>(v[1]);
  EXPECT(at(1) == 18);
  takes_int<<<1, 1>>>(v, Limits::most);
  EXPECT(at(0) == 42);
  in_c<<<1, 1>>>(reinterpret_cast<float*>(v));
  EXPECT(at(0) != -1 && *reinterpret_cast<float*>(v) == 7 + 3.14159265f);
  OK(cudaMemset(v, 0, 2 * sizeof(int)));
  locked_sum<<<6, 1>>>(v, v + 1);
  EXPECT(at(1) == 1200);

  cudaStream_t first, second;
  cudaEvent_t start, middle;
  float milliseconds = -1;
  OK(cudaStreamCreate(&first));
  OK(cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking));
  OK(cudaEventCreate(&start));
  OK(cudaEventCreate(&middle));
  OK(cudaEventRecord(start, first));
  takes_int<<<1, 1, 0, first>>>(v, 4);
  OK(cudaEventRecord(middle, first));
  OK(cudaStreamWaitEvent(second, middle));
  OK(cudaLaunchHostFunc(second, double_it, v));
  OK(cudaStreamSynchronize(second));
  OK(cudaEventElapsedTime(&milliseconds, start, middle));
  EXPECT(v[0] == 8 && milliseconds >= 0);
  OK(cudaStreamDestroy(first));
  OK(cudaStreamDestroy(second));

  const void* untyped = &limit;
  int seen = 0;
  OK(cudaMemcpyToSymbol(untyped, &future, sizeof future));
  OK(cudaMemcpyFromSymbol(&seen, limit, sizeof seen));
  EXPECT(seen == 5);

  char plane[3][5] = {"abcd", "efgh", "ijkl"}, back[3][4] = {}, *rows;
  size_t pitch;
  OK(cudaMallocPitch(&rows, &pitch, 5, 3));
  OK(cudaMemcpy2D(rows, pitch, plane, 5, 4, 3, cudaMemcpyHostToDevice));
  OK(cudaMemset2D(rows + pitch + 1, pitch, '-', 2, 2));
  OK(cudaMemcpy2D(back, 4, rows, pitch, 4, 3, cudaMemcpyDeviceToHost));
  EXPECT(memcmp(back, "abcde--hi--l", 12) == 0);

  cudaDeviceProp properties;
  int warp = 0;
  OK(cudaGetDeviceProperties(&properties, 0));
  OK(cudaDeviceGetAttribute(&warp, cudaDevAttrWarpSize, 0));
  EXPECT(properties.name[0] != 0 && properties.maxThreadsDim[2] == 64 && warp == 32);
  if (failures == 0) puts("PASS");
  return failures;
}
