static __global__ void set(int* place) { *place = 1; }

int main() {
  int* d;
  cudaMalloc(&d, sizeof(int));
  int* volatile alias = d;
  cudaFree(d);
  set<<<1, 1>>>(alias);
  return cudaDeviceSynchronize();
}
