// Every kind of memory reaches a kernel, and copies and fills move exactly the bytes they name.
// ALSO: tbb threads round-trip omp-target sycl
#include <cstdio>
#include <cstring>
#include <vector>

int failures = 0;

#define EXPECT(truth) (void)((truth) || (printf("FAIL line %d\n", __LINE__), ++failures))
#define OK(call) EXPECT((call) == cudaSuccess)

__constant__ int offsets[4] = {1, 2, 3, 4};
__device__ int total;

__global__ void add_offsets(int* values) { values[threadIdx.x] += offsets[threadIdx.x % 4]; }

cudaMemoryType type_of(const void* pointer) {
  cudaPointerAttributes attributes;
  OK(cudaPointerGetAttributes(&attributes, pointer));
  return attributes.type;
}

void kinds_of_memory() {
  int *device, *pinned, *mapped, *managed;
  std::vector<int> own(4096, 30);
  OK(cudaMalloc(&device, 100));
  OK(cudaHostAlloc(&pinned, 8 * sizeof(int), cudaHostAllocMapped));
  OK(cudaMallocManaged(&managed, 8 * sizeof(int)));
  EXPECT(reinterpret_cast<size_t>(device) % 256 == 0);
  EXPECT(type_of(device + 3) == cudaMemoryTypeDevice && type_of(pinned) == cudaMemoryTypeHost);
  EXPECT(type_of(managed) == cudaMemoryTypeManaged);
  EXPECT(type_of(own.data()) == cudaMemoryTypeUnregistered);

  for (int i = 0; i < 8; ++i) pinned[i] = 10, managed[i] = 20;
  OK(cudaHostGetDevicePointer(&mapped, pinned, 0));
  add_offsets<<<1, 8>>>(mapped);
  OK(cudaMemAdvise(managed, 8 * sizeof(int), cudaMemAdviseSetPreferredLocation,
                   cudaMemLocation{cudaMemLocationTypeDevice, 0}));
  OK(cudaMemPrefetchAsync(managed, 8 * sizeof(int), cudaMemLocation{cudaMemLocationTypeDevice, 0},
                          0));
  add_offsets<<<1, 8>>>(managed);
  OK(cudaHostRegister(own.data(), own.size() * sizeof(int), cudaHostRegisterMapped));
  OK(cudaHostGetDevicePointer(&mapped, own.data(), 0));
  add_offsets<<<1, 8>>>(mapped);
  OK(cudaDeviceSynchronize());
  EXPECT(pinned[5] == 12 && managed[6] == 23 && own[7] == 34 && own[8] == 30);
  OK(cudaHostUnregister(own.data()));
  OK(cudaFreeHost(pinned));
  OK(cudaFree(managed));
  OK(cudaFree(device));

  size_t free_bytes, total_bytes;
  OK(cudaMemGetInfo(&free_bytes, &total_bytes));
  EXPECT(free_bytes > 0 && free_bytes <= total_bytes);
}

// Large and odd enough to be split unevenly among threads.
void large_copies() {
  const size_t bytes = 3000017;
  std::vector<unsigned char> sent(bytes), received(bytes);
  for (size_t i = 0; i < bytes; ++i) sent[i] = i % 251;
  unsigned char *first, *second;
  OK(cudaMalloc(&first, bytes));
  OK(cudaMallocAsync(&second, bytes, 0));
  OK(cudaMemcpy(first, sent.data(), bytes, cudaMemcpyHostToDevice));
  OK(cudaMemset(first + 5, 0x1ab, 2000001));
  OK(cudaMemcpyPeer(second, 0, first, 0, bytes));
  OK(cudaMemcpy(received.data(), second, bytes, cudaMemcpyDefault));
  memset(sent.data() + 5, 0xab, 2000001);
  EXPECT(received == sent);
  OK(cudaFreeAsync(second, 0));
  OK(cudaFree(first));
}

void rows_and_boxes() {
  char plane[3][5] = {"abcd", "efgh", "ijkl"}, back[3][4] = {}, *rows;
  size_t pitch;
  OK(cudaMallocPitch(&rows, &pitch, 5, 3));
  OK(cudaMemcpy2D(rows, pitch, plane, 5, 4, 3, cudaMemcpyHostToDevice));
  OK(cudaMemset2D(rows + pitch + 1, pitch, '-', 2, 2));
  OK(cudaMemcpy2D(back, 4, rows, pitch, 4, 3, cudaMemcpyDeviceToHost));
  EXPECT(memcmp(back, "abcde--hi--l", 12) == 0);
  OK(cudaFree(rows));

  char piece[2][2][2] = {{{'a', 'b'}, {'c', 'd'}}, {{'e', 'f'}, {'g', 'h'}}}, whole[3][3][4];
  cudaPitchedPtr box;
  OK(cudaMalloc3D(&box, make_cudaExtent(4, 3, 3)));
  OK(cudaMemset3D(box, '.', make_cudaExtent(4, 3, 3)));
  cudaMemcpy3DParms in = {}, out = {};
  in.srcPtr = make_cudaPitchedPtr(piece, 2, 2, 2);
  in.dstPtr = out.srcPtr = box;
  in.dstPos = make_cudaPos(2, 0, 1);
  in.extent = make_cudaExtent(2, 2, 2);
  in.kind = cudaMemcpyHostToDevice;
  OK(cudaMemcpy3D(&in));
  out.dstPtr = make_cudaPitchedPtr(whole, 4, 4, 3);
  out.extent = make_cudaExtent(4, 3, 3);
  out.kind = cudaMemcpyDeviceToHost;
  OK(cudaMemcpy3D(&out));
  EXPECT(memcmp(whole, "..............ab..cd......ef..gh....", 36) == 0);
  OK(cudaFree(box.ptr));
}

void symbols() {
  size_t bytes = 0;
  int values[4] = {}, seven = 7;
  void* address;
  OK(cudaGetSymbolSize(&bytes, offsets));
  OK(cudaMemcpyToSymbolAsync(offsets, &seven, sizeof seven, 2 * sizeof(int)));
  OK(cudaMemcpyFromSymbol(values, offsets, sizeof values));
  EXPECT(bytes == sizeof values && values[1] == 2 && values[2] == 7 && values[3] == 4);
  OK(cudaGetSymbolAddress(&address, total));
  OK(cudaMemset(address, 0xff, sizeof(int)));
  OK(cudaMemcpyFromSymbol(values, total, sizeof(int)));
  EXPECT(values[0] == -1);
}

int main() {
  kinds_of_memory();
  large_copies();
  rows_and_boxes();
  symbols();
  if (failures == 0) puts("PASS");
  return failures != 0;
}
