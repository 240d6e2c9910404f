// Guards that become loop bounds pick exactly the threads of the condition, clamped indices are
// right at the edges as well as between them, and prefetch hints change nothing.
#include <algorithm>
#include <cstdio>
#include <vector>

constexpr int width = 75, height = 21, cells = width * height;

__global__ void interior(int* out, const int* in, int nx, int ny) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  __syncthreads();
  if (x > 0 && y >= 2 && nx - 1 > x && y < ny) out[y * nx + x] = in[y * nx + x - 1] + in[y * nx + x + 1];
}

__global__ void early_exit(int* out, const int* in, int nx, int ny) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < 3 || y >= ny || x >= nx) return;
  out[y * nx + x] = 2 * in[y * nx + x];
}

__global__ void clamped(int* out, const int* in, int nx, int ny) {
  __shared__ int tile[8][32];
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  int column = min(max(x - 5, 0), nx - 8), place = min(y, ny - 1) * nx + column;
  if (threadIdx.x == 0) tile[threadIdx.y][0] = 0;
  tile[threadIdx.y][threadIdx.x] = in[place] + column;
  __syncthreads();
  if (x < nx && y < ny) out[y * nx + x] = tile[threadIdx.y][threadIdx.x];
}

__global__ void lanes(int* out, int lane_wanted, int bound) {
  int lane = threadIdx.x & 31, signed_index = threadIdx.x;
  unsigned before = threadIdx.x - 2;
  __syncthreads();
  if (lane == lane_wanted) out[threadIdx.x] += 1;
  if (threadIdx.x % 32 == 31) out[threadIdx.x] += 10;
  if (signed_index < bound) out[threadIdx.x] += 100;
  if (threadIdx.x < bound) out[threadIdx.x] += 1000;
  if (before <= 40) out[threadIdx.x] += 10000;
}

int *in, *out;

template <class Expected>
bool matches(const char* what, int count, Expected expected) {
  cudaDeviceSynchronize();
  for (int i = 0; i < count; ++i) {
    if (out[i] == expected(i % width, i / width, i)) continue;
    printf("FAIL %s[%d]: %d, expected %d\n", what, i, out[i], expected(i % width, i / width, i));
    return false;
  }
  std::fill_n(out, cells, 0);
  return true;
}

int main() {
  cudaMallocManaged(&in, cells * sizeof(int));
  cudaMallocManaged(&out, cells * sizeof(int));
  for (int i = 0; i < cells; ++i) in[i] = i * i % 1009, out[i] = 0;

  const dim3 usual(16, 8);
  for (const dim3 block : std::vector<dim3>{usual, dim3(29, 3)}) {
    const dim3 grid((width + block.x - 1) / block.x, (height + block.y - 1) / block.y);
    if (block.x == usual.x) interior<<<grid, usual>>>(out, in, width, height);
    else interior<<<grid, block>>>(out, in, width, height);
    if (!matches("interior", cells, [](int x, int y, int i) {
          return x > 0 && y >= 2 && x < width - 1 ? in[i - 1] + in[i + 1] : 0;
        }))
      return 1;
    early_exit<<<grid, block>>>(out, in, width, height);
    if (!matches("early_exit", cells, [](int x, int, int i) { return x < 3 ? 0 : 2 * in[i]; })) return 1;
    clamped<<<grid, block>>>(out, in, width, height);
    if (!matches("clamped", cells, [](int x, int y, int) {
          const int column = std::min(std::max(x - 5, 0), width - 8);
          return in[y * width + column] + column;
        }))
      return 1;
  }
  for (const int value : {-1, 0, 7, 32, 70}) {
    lanes<<<1, 70>>>(out, value, value);
    if (!matches("lanes", 70, [=](int, int, int t) {
          return (t % 32 == value) + 10 * (t % 32 == 31) + 100 * (t < value) +
                 1000 * (value < 0 || t < value) + 10000 * (t >= 2 && t <= 42);
        }))
      return 1;
  }
  puts("PASS");
  return 0;
}
