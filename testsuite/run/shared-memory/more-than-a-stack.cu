// The limit on static shared memory is for each kernel, so a program's total can exceed any stack.
// ALSO: tbb threads
// UNSUPPORTED: alpaka
// That target does not size the stacks of threads.
#include <pthread.h>

#include <thread>
#include <utility>

#include "../../Inputs/results.cuh"

// Stands for the arrays of 250 more kernels, which would take long to compile.
#ifdef KP_BACKEND_SYCL
thread_local volatile char other_arrays[1];  // There they are not in the storage of host threads.
#else
thread_local volatile char other_arrays[12 << 20];
#endif

template <int K>
__global__ void tile(int* out) {
  __shared__ int values[12288];
  values[threadIdx.x + K] = K;
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(out, values[K + 1] == K);
}

void* sweep(void*) {
  other_arrays[0] = 1;
  int* out = zeroed();
  tile<1><<<512, 256>>>(out);
  tile<2><<<512, 256>>>(out);
  EXPECT(result(out) == 1024);
  return nullptr;
}

const bool has_started_early = (std::thread([] { other_arrays[0] = 1; }).join(), true);

int main() {
  sweep(nullptr);
  std::thread(sweep, nullptr).join();

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 1 << 20);
  pthread_t thread;
  EXPECT(pthread_create(&thread, &attributes, sweep, nullptr) == 0 &&
         pthread_join(thread, nullptr) == 0);
  return verdict();
}
