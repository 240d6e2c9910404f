__global__ void set_here(int* out);

__global__ void set_elsewhere(int* out) { *out = 300; }

cudaError_t look_up() {
  cudaFuncAttributes attributes;
  return cudaFuncGetAttributes(&attributes, set_here);
}

extern const cudaError_t status_in_other_unit = look_up();
