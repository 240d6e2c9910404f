// Counts the bytes of a file, or of generated text, and checks the counts on the host.
#include <algorithm>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <vector>

constexpr int bins = 256;

// Each block counts in shared memory, and adds its counts to the total at the end.
__global__ void count_bytes(unsigned* total, const unsigned char* text, int size) {
  __shared__ unsigned counts[bins];
  for (int bin = threadIdx.x; bin < bins; bin += blockDim.x) counts[bin] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < size; i += blockDim.x * gridDim.x)
    atomicAdd(&counts[text[i]], 1);
  __syncthreads();
  for (int bin = threadIdx.x; bin < bins; bin += blockDim.x) atomicAdd(&total[bin], counts[bin]);
}

std::vector<unsigned> histogram(const std::vector<unsigned char>& text) {
  std::vector<unsigned> counts(bins);
  unsigned char* device_text;
  unsigned* device_counts;
  cudaMalloc(&device_text, text.size());
  cudaMalloc(&device_counts, bins * sizeof(unsigned));
  cudaMemcpy(device_text, text.data(), text.size(), cudaMemcpyHostToDevice);
  cudaMemset(device_counts, 0, bins * sizeof(unsigned));
  count_bytes<<<32, 128>>>(device_counts, device_text, text.size());
  cudaMemcpy(counts.data(), device_counts, bins * sizeof(unsigned), cudaMemcpyDeviceToHost);
  cudaFree(device_counts);
  cudaFree(device_text);
  return counts;
}

int main(int argc, char** argv) {
  std::vector<unsigned char> text;
  if (argc > 1) {
    std::ifstream file(argv[1], std::ios::binary);
    if (!file) {
      perror(argv[1]);
      return 2;
    }
    text.assign(std::istreambuf_iterator<char>(file), {});
  } else {
    for (long i = 0; i < 1000000; ++i) text.push_back('a' + i * i % 26);
  }

  const std::vector<unsigned> counts = histogram(text);
  const auto most = std::max_element(counts.begin(), counts.end());
  printf("%zu bytes; the commonest is %td, %u times\n", text.size(), most - counts.begin(), *most);

  std::vector<unsigned> expected(bins);
  for (unsigned char byte : text) ++expected[byte];
  puts(counts == expected ? "PASS" : "FAIL");
  return counts != expected;
}
