// Diffuses heat over a periodic plate whose rows are divided among MPI ranks. In each step a rank
// passes its edge rows to its neighbours straight from device memory.
#include <mpi.h>

#include <cstdio>
#include <utility>
#include <vector>

constexpr int width = 96, rows_per_rank = 24, steps = 60;

#define CHECK(call)                                                      \
  if (const cudaError_t status = (call)) {                               \
    std::fprintf(stderr, "%s: %s\n", #call, cudaGetErrorString(status)); \
    MPI_Abort(MPI_COMM_WORLD, 1);                                        \
  }

__host__ __device__ double relaxed(const double* above, const double* row, const double* below,
                                   int x) {
  return (above[x] + below[x] + row[(x + 1) % width] + row[(x + width - 1) % width]) / 4;
}

// Rows 0 and rows_per_rank + 1 are copies of the neighbours' edges.
__global__ void relax(const double* from, double* to) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y + 1;
  const double* row = from + y * width;
  if (x < width) to[y * width + x] = relaxed(row - width, row, row + width, x);
}

std::vector<double> solve_on_host(std::vector<double> plate, int height) {
  std::vector<double> next(plate.size());
  for (int step = 0; step < steps; ++step, plate.swap(next))
    for (int y = 0; y < height; ++y)
      for (int x = 0; x < width; ++x)
        next[y * width + x] = relaxed(&plate[(y + height - 1) % height * width], &plate[y * width],
                                      &plate[(y + 1) % height * width], x);
  return plate;
}

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  int rank, ranks, devices;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  CHECK(cudaGetDeviceCount(&devices));
  CHECK(cudaSetDevice(rank % devices));

  const int cells = rows_per_rank * width;
  std::vector<double> plate(ranks * cells);
  for (size_t i = 0; i < plate.size(); ++i) plate[i] = i * i % 1009;

  double *current, *next;
  CHECK(cudaMalloc(&current, (cells + 2 * width) * sizeof(double)));
  CHECK(cudaMalloc(&next, (cells + 2 * width) * sizeof(double)));
  cudaStream_t stream;
  CHECK(cudaStreamCreate(&stream));
  CHECK(cudaMemcpyAsync(current + width, &plate[rank * cells], cells * sizeof(double),
                        cudaMemcpyHostToDevice, stream));

  const int up = (rank + ranks - 1) % ranks, down = (rank + 1) % ranks;
  for (int step = 0; step < steps; ++step) {
    // MPI knows nothing of streams.
    CHECK(cudaStreamSynchronize(stream));
    MPI_Sendrecv(current + width, width, MPI_DOUBLE, up, 0, current + width + cells, width,
                 MPI_DOUBLE, down, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Sendrecv(current + cells, width, MPI_DOUBLE, down, 1, current, width, MPI_DOUBLE, up, 1,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    relax<<<dim3((width + 63) / 64, rows_per_rank), 64, 0, stream>>>(current, next);
    std::swap(current, next);
  }
  CHECK(cudaStreamSynchronize(stream));

  std::vector<double> result(plate.size());
  MPI_Allgather(current + width, cells, MPI_DOUBLE, result.data(), cells, MPI_DOUBLE,
                MPI_COMM_WORLD);
  const bool is_right = result == solve_on_host(plate, ranks * rows_per_rank);
  if (rank == 0) std::printf("%d ranks\n%s\n", ranks, is_right ? "PASS" : "FAIL");

  CHECK(cudaStreamDestroy(stream));
  CHECK(cudaFree(current));
  CHECK(cudaFree(next));
  MPI_Finalize();
  return !is_right;
}
