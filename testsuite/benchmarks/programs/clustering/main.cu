#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void find_clusters(int* labels, int* counts, const int* starts,
                              const unsigned short* columns, const unsigned short* rows) {
  __shared__ int label[max_hits];
  __shared__ unsigned short links[max_hits][max_links];
  __shared__ unsigned char link_count[max_hits];
  __shared__ int clusters;
  const int first = starts[blockIdx.x];
  const int hits = starts[blockIdx.x + 1] - first;

  if (threadIdx.x == 0) clusters = 0;
  for (int i = threadIdx.x; i < hits; i += blockDim.x) {
    int found = 0;
    for (int j = i + 1; j < hits && columns[first + j] <= columns[first + i] + 1; ++j)
      if (abs(rows[first + j] - rows[first + i]) <= 1) links[i][found++] = j;
    link_count[i] = found;
    label[i] = i;
  }
  __syncthreads();

  bool changed;
  do {
    changed = false;
    for (int i = threadIdx.x; i < hits; i += blockDim.x) {
      for (int k = 0; k < link_count[i]; ++k) {
        int mine = label[i];
        int theirs = atomicMin(&label[links[i][k]], mine);
        if (theirs != mine) {
          atomicMin(&label[i], theirs);
          changed = true;
        }
      }
    }
  } while (__syncthreads_or(changed));

  for (int i = threadIdx.x; i < hits; i += blockDim.x) {
    labels[first + i] = label[i];
    if (label[i] == i) atomicAdd(&clusters, 1);
  }
  __syncthreads();
  if (threadIdx.x == 0) counts[blockIdx.x] = clusters;
}

int main() {
  int *starts, *counts, *labels;
  unsigned short *columns, *rows;
  CHECK(cudaMallocManaged(&starts, (modules + 1) * sizeof(int)));
  CHECK(cudaMallocManaged(&counts, modules * sizeof(int)));
  CHECK(cudaMallocManaged(&labels, capacity * sizeof(int)));
  CHECK(cudaMallocManaged(&columns, capacity * sizeof(unsigned short)));
  CHECK(cudaMallocManaged(&rows, capacity * sizeof(unsigned short)));
  fill(starts, columns, rows);

  bench::Timer timer;
  while (timer.next()) {
    find_clusters<<<modules, threads>>>(labels, counts, starts, columns, rows);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(labels, counts, starts, columns, rows);
  CHECK(cudaFree(starts));
  CHECK(cudaFree(counts));
  CHECK(cudaFree(labels));
  CHECK(cudaFree(columns));
  CHECK(cudaFree(rows));
  return bench::report(timer, right);
}
