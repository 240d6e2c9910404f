// A defect for each argument. A comment `name: TEXT` is on the line that its message must name, and
// `name, note: TEXT` on that of a note.
#include <cooperative_groups.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include "defects.cuh"

constexpr int count = 64;
constexpr unsigned all = 0xffffffff;

__device__ int table[1024];
int on_host[count], *kept;

struct Span {
  int* data;
};

__global__ void store(int* data, int offset) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  // overrun: out-of-bounds write of 4 bytes in device memory, at offset 252 of an allocation of 252 bytes, in kernel 'store', block (1,0,0), thread (31,0,0)
  // underrun: out-of-bounds write of 4 bytes in device memory, at offset -4
  // far: out-of-bounds write
  // managed: out-of-bounds write of 4 bytes in managed memory
  // pool-overrun: out-of-bounds write of 4 bytes in device memory, at offset 252
  // freed: use after free: write of 4 bytes in device memory
  // pool-freed: use after free
  // null: through a null pointer
  // heap: host pointer in a kernel
  // stack: host pointer in a kernel
  // static: host pointer in a kernel: write of 4 bytes in the host's variable 'on_host'
  data[i + offset] = i;
}

__global__ void load(Span span, int* out) {
  // member: host pointer in a kernel: read of 4 bytes
  *out = span.data[0];
}

__global__ void call(int* data) {
  // header, note: called from here
  data[0] = element(data, count);
}

__global__ void look_up(int* out, int index) {
  // variable: out-of-bounds read of 4 bytes in device memory, at offset 4096 of 'table'
  *out = table[index];
}

__global__ void shift(int* out, int distance) {
  __shared__ int before[1024], tile[1024], after[1024];
  before[threadIdx.x] = tile[threadIdx.x] = after[threadIdx.x] = 1;
  __syncthreads();
  // shared: out-of-bounds read of 4 bytes in shared memory, at offset 4096 of 'tile'
  // shared-underrun: in shared memory, at offset -4 of 'tile'
  const int value = tile[(int)threadIdx.x + distance];
  out[threadIdx.x] = before[0] + value + after[0];
}

__global__ void spread(int* out) {
  extern __shared__ int room[];
  // dynamic: at offset 252 of dynamic shared memory, which has 252 bytes
  room[threadIdx.x] = 1;
  __syncthreads();
  out[threadIdx.x] = room[0];
}

__global__ void neighbour(int* data) {
  __shared__ int tile[count];
  // unsynchronised: race on shared memory: write of 4 bytes at offset 4 of 'tile', which has 256 bytes, in kernel 'neighbour', block (0,0,0), thread (1,0,0)
  tile[threadIdx.x] = data[threadIdx.x];
  // unsynchronised, note: thread (0,0,0) reads it here
  data[threadIdx.x] = tile[(threadIdx.x + 1) % count];
}

__global__ void tally(int* out) {
  __shared__ int total;
  if (threadIdx.x == 0) total = 0;
  __syncthreads();
  // counter: race on shared memory
  total += 1;
  __syncthreads();
  *out = total;
}

__global__ void elect(int* out) {
  __shared__ char winner[4];
  // last-wins: race on shared memory: write of 1 byte at offset 1
  winner[1] = threadIdx.x;
  __syncthreads();
  *out = winner[1];
}

__global__ void rotate(int* out) {
  __shared__ int tile[count];
  tile[threadIdx.x] = threadIdx.x;
  __syncthreads();
  for (int round = 0; round < 2; ++round) {
    const int next = tile[(threadIdx.x + 1) % count];
    __syncwarp();
    // warp-barrier: race on shared memory
    if (threadIdx.x == 32) tile[threadIdx.x] = next;
    __syncthreads();
  }
  out[threadIdx.x] = tile[threadIdx.x];
}

__global__ void histogram(int* out) {
  __shared__ int bins[count];
  bins[threadIdx.x] = 0;
  __syncthreads();
  // after-atomics: race on shared memory: atomic write
  atomicAdd(&bins[0], 1);
  if (threadIdx.x == 0) out[0] = bins[0];
}

__global__ void across_warps(int* out) {
  __shared__ volatile int part[count];
  if (threadIdx.x == 0) *out = part[32];
  // volatile: race on shared memory
  part[threadIdx.x] = threadIdx.x;
}

__global__ void two_barriers(int* out) {
  if (threadIdx.x < 32) {
    out[threadIdx.x] = 1;
    // barriers, note: thread (0,0,0) waits at this barrier
    __syncthreads();
  } else {
    out[threadIdx.x] = 2;
    // barriers: divergent barrier
    __syncthreads();
  }
}

__global__ void one_line() {
  // one-line: divergent barrier
  if (threadIdx.x % 2) __syncthreads(); else __syncthreads();
}

__global__ void two_groups() {
  const auto block = cooperative_groups::this_thread_block();
  if (threadIdx.x < 32)
    block.sync();
  else
    // groups: divergent barrier
    block.sync();
}

__global__ void skip(int* out) {
  if (threadIdx.x < 16) {
    // skipped: divergent barrier: only some
    __syncthreads();
  }
  // skipped, note: thread (16,0,0) branches round it
  out[threadIdx.x] = 1;
}

__global__ void shuffle(int* out, unsigned mask, int lanes, int source) {
  int value = threadIdx.x;
  // own-lane: bad warp mask: 0x0000ffff leaves out lane 16
  // absent-lane: bad warp mask: it names a lane
  // source-lane: bad warp mask: 0x0000ffff leaves out lane 20, which the shuffle reads
  if (threadIdx.x < lanes) value = __shfl_sync(mask, value, source);
  out[threadIdx.x] = value;
}

__global__ void stuck() {
  // stuck: deadlock by a bad warp mask
  if (threadIdx.x < 16) __syncwarp(all);
  // stuck, note: thread (16,0,0) waits at this barrier
  __syncthreads();
}

__global__ void spin(volatile int* flag) {
  if (threadIdx.x == 0) {
    // spin: deadlock: this loop waits
    while (*flag == 0) {}
  }
  __syncthreads();
  *flag = 1;
}

int main(int, char** arguments) {
  const std::string name = arguments[1];
  int *data, *odd, *other, local[count] = {};
  cudaMalloc(&data, count * sizeof(int));
  // overrun, note: it was allocated here
  cudaMalloc(&odd, (count - 1) * sizeof(int));
  cudaMemset(data, 0, count * sizeof(int));

  // overrun, note: the kernel was launched here
  if (name == "overrun") store<<<2, 32>>>(odd, 0);
  if (name == "underrun") store<<<2, 32>>>(data, -1);
  if (name == "far") store<<<2, 32>>>(data, 1 << 28);
  if (name == "managed") cudaMallocManaged(&other, 8), store<<<1, 3>>>(other, 0);
  if (name == "pool-overrun") cudaMallocAsync(&other, 252, 0), store<<<2, 32>>>(other, 0);
  if (name == "pool-freed") {
    cudaMallocAsync(&other, 256, 0);
    cudaFreeAsync(other, 0);
    store<<<2, 32>>>(other, 0);
  }
  // freed, note: it was freed here
  if (name == "freed") cudaFree(data), cudaMalloc(&other, 256), store<<<2, 32>>>(data, 0);
  // freed-copy: use after free: copy
  if (name == "freed-copy") cudaFree(data), cudaMemcpy(local, data, 4, cudaMemcpyDeviceToHost);
  if (name == "null") store<<<2, 32>>>(nullptr, 0);
  if (name == "heap") store<<<2, 32>>>(static_cast<int*>(malloc(sizeof local)), 0);
  if (name == "stack") store<<<1, 64>>>(local, 0);
  if (name == "static") store<<<2, 32>>>(on_host, 0);
  if (name == "member") load<<<1, 1>>>({new int[4]}, data);
  // host-read: host access to device memory: read of 4 bytes at offset 8
  if (name == "host-read") printf("%d\n", data[2]);
  // host-copy: host access to device memory: write
  if (name == "host-copy") memcpy(data, local, sizeof local);
  // host-buffer: heap-buffer-overflow
  if (name == "host-buffer") cudaMemcpy(malloc(8), data, 256, cudaMemcpyDeviceToHost);
  if (name == "header") call<<<1, 1>>>(data);
  if (name == "variable") look_up<<<1, 1>>>(data, 1024);
  if (name == "shared") shift<<<1, count>>>(data, 1024 - count + 1);
  if (name == "shared-underrun") shift<<<1, count>>>(data, -1);
  if (name == "dynamic") spread<<<1, count, (count - 1) * sizeof(int)>>>(data);
  if (name == "unsynchronised") neighbour<<<1, count>>>(data);
  if (name == "counter") tally<<<1, count>>>(data);
  if (name == "last-wins") elect<<<1, count>>>(data);
  if (name == "warp-barrier") rotate<<<1, count>>>(data);
  if (name == "after-atomics") histogram<<<1, count>>>(data);
  if (name == "volatile") across_warps<<<1, count>>>(data);
  if (name == "barriers") two_barriers<<<1, count>>>(data);
  if (name == "one-line") one_line<<<1, count>>>();
  if (name == "groups") two_groups<<<1, count>>>();
  if (name == "skipped") skip<<<1, count>>>(data);
  if (name == "own-lane") shuffle<<<1, 32>>>(data, 0xffff, 32, 0);
  if (name == "absent-lane") shuffle<<<1, 32>>>(data, all, 16, 0);
  if (name == "source-lane") shuffle<<<1, 32>>>(data, 0xffff, 16, 20);
  if (name == "stuck") stuck<<<1, 32>>>();
  if (name == "spin") spin<<<1, count>>>(data);
  if (name == "valid") run_valid_kernels();
  if (name == "leak") {
    int* lost;
    // leak, warning: leak: 40 bytes of device memory in 1 allocation
    cudaMalloc(&lost, 40);
    kept = lost;
  }
  cudaDeviceSynchronize();
  cudaFree(odd);
  cudaFree(data);
}
