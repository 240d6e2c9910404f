#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void do_nothing() {}

int main() {
  bench::Timer timer;
  while (timer.next()) {
    for (int i = 0; i < launches; ++i) do_nothing<<<blocks, threads>>>();
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  return bench::report(timer, true, launches);
}
