// A unit that knows nothing of PyTorch, and uses a stream of its own.
__global__ void reverse_kernel(float* data) {
  __shared__ float tile[4];
  tile[threadIdx.x] = data[threadIdx.x];
  __syncthreads();
  data[threadIdx.x] = tile[3 - threadIdx.x];
}

void reverse(float* data, int block_size) {
  static cudaStream_t stream = [] {
    cudaStream_t made;
    cudaStreamCreate(&made);
    return made;
  }();
  reverse_kernel<<<1, block_size, 0, stream>>>(data);
}
