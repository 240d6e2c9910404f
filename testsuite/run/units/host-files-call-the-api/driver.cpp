#include <vector>

#include "api.h"

float last_length(int count) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  float2* points = nullptr;
  if (upload(&points, count, stream) != cudaSuccess) return -1;
  float* lengths;
  cudaMalloc(&lengths, count * sizeof(float));
  measure(lengths, points, dim3(count), stream);
  cudaStreamSynchronize(stream);
  std::vector<float> host(count);
  cudaMemcpy(host.data(), lengths, count * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(lengths);
  cudaFree(points);
  cudaStreamDestroy(stream);
  return host.back() + length_squared(make_float2(0, 0));
}
