// A kernel gets the bytes of an argument, so no host constructor or destructor runs in it.
// ALSO: round-trip
#include "../../Inputs/results.cuh"

int alive = 0;

template <class T>
struct Owner {
  explicit Owner(T first) : data(zeroed<T>(1)) {
    *data = first;
    ++alive;
  }
  Owner(const Owner& other) : Owner(*other.data) {}
  ~Owner() {
    cudaFree(data);
    --alive;
  }
  T* data;
};

struct Record {
  Owner<int> owner;
  int step;
};

__global__ void change_own_copy(int* out, Record record) {
  record.step += threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = *record.owner.data + record.step;
}

template <class T>
__global__ void mirror(const Owner<T> owner, int* out, Record) {
  __shared__ int shared[4];
  shared[threadIdx.x] = *owner.data + threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = shared[3 - threadIdx.x];
}

struct Host {
  static void CUDART_CB mark(void* flag);
};
void Host::CUDART_CB mark(void* flag) { *static_cast<int*>(flag) = 1; }

int main() {
  int* out = zeroed(4);
  {
    Record record{Owner<int>(100), 10};
    change_own_copy<<<1, 4>>>(out, record);
    for (int i = 0; i < 4; ++i) EXPECT(result(out, i) == 110 + i);
    mirror<<<1, 4>>>(Owner<short>(7), out, record);
    for (int i = 0; i < 4; ++i) EXPECT(result(out, i) == 10 - i);
    EXPECT(alive == 1 && record.step == 10);
  }
  EXPECT(alive == 0);
  cudaLaunchHostFunc(0, Host::mark, out);
  EXPECT(result(out) == 1);
  return verdict();
}
