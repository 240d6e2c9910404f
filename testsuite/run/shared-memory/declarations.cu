// Each way to declare shared memory. All dynamic arrays are one piece of memory.
#include <cstdint>

#include "../../Inputs/results.cuh"

constexpr int threads = 8;

extern __shared__ int at_file_scope[];
__shared__ int fixed_at_file_scope[threads];
namespace space {
extern __shared__ unsigned in_namespace[];
}

template <class T>
struct Dynamic {
  __device__ operator T*() {
    extern __shared__ int storage[];
    return reinterpret_cast<T*>(storage);
  }
};

template <class T>
__device__ T* typed() {
  extern __shared__ __align__(sizeof(T)) unsigned char bytes[];
  return reinterpret_cast<T*>(bytes);
}

#define DYNAMIC(type, name) extern __shared__ type name[]
typedef int Row[2];
struct Pair { int first, second; };

__global__ void dynamic_forms(int* out) {
  extern __shared__ int plain[];
  __shared__ extern int reordered[];
  extern volatile __shared__ int changing[];
  extern int __shared__ late[];
  extern __shared__ int rows[][2];
  extern __shared__ Row named_rows[];
  extern __shared__ struct Pair pairs[];
  extern __shared__ int* pointers[];
  extern __device__ __shared__ int with_device[];
  DYNAMIC(int, from_macro);
  plain[threadIdx.x] = 10 * blockIdx.x + threadIdx.x;
  __syncthreads();
  if (threadIdx.x != 0) return;
  int* converted = Dynamic<int>();
  const int seen[] = {reordered[5], changing[5], late[5], rows[2][1], named_rows[2][1],
                      pairs[2].second, ((int*)pointers)[5], with_device[5], from_macro[5],
                      at_file_scope[5], int(space::in_namespace[5]), converted[5], typed<int>()[5],
                      ((int*)&plain)[5], [] { return plain[5]; }()};
  for (int value : seen) out[blockIdx.x] += value == 10 * blockIdx.x + 5;
  out[blockIdx.x] += reinterpret_cast<uintptr_t>(plain) % 16 == 0;
}

template <class T>
__global__ void dependent(T* out) {
  extern __shared__ T values[];
  values[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = values[threads - 1 - threadIdx.x];
}

// One array for each instance of the template, whoever calls it.
template <int Instance>
__device__ int* slots() {
  __shared__ int values[threads];
  return values;
}

__global__ void fixed_forms(int* out) {
  __shared__ int first[threads], second[2][threads], single;
  static __shared__ int already_static[threads];
  __shared__ __align__(64) char aligned[3];
  __shared__ union { int whole; short halves[2]; } either;
  __shared__ struct { int values[threads]; } unnamed;
  __shared__ int* pointer;
  __shared__ float4 vector;
  extern __shared__ int dynamic[];
  const int t = threadIdx.x, other = threads - 1 - t;
  first[t] = second[1][t] = already_static[t] = unnamed.values[t] = fixed_at_file_scope[t] = t;
  slots<0>()[t] = t;
  slots<1>()[t] = 2 * t;
  dynamic[t] = 3 * t;
  if (t == threads - 1) single = blockIdx.x, either.whole = 0x20001, pointer = first, vector.w = 4;
  __syncthreads();
  const int sum = pointer[other] + second[1][other] + already_static[other] +
                  unnamed.values[other] + fixed_at_file_scope[other] + slots<0>()[other] +
                  slots<1>()[other] + dynamic[other];
  const bool is_right = sum == 11 * other && single == blockIdx.x && either.halves[1] == 2 &&
                        vector.w == 4 && sizeof(second) == 2 * sizeof(first) &&
                        reinterpret_cast<uintptr_t>(aligned) % 64 == 0;
  atomicAdd(out, is_right);
}

int main() {
  int* out = zeroed(threads);
  dynamic_forms<<<4, threads, threads * sizeof(int)>>>(out);
  for (int block = 0; block < 4; ++block) EXPECT(result(out, block) == 16);
  dependent<<<1, threads, threads * sizeof(int)>>>(out);
  EXPECT(result(out) == 7 && out[7] == 0);
  fixed_forms<<<50, threads, threads * sizeof(int)>>>(out + 7);
  EXPECT(result(out, 7) == 50 * threads);
  return verdict();
}
