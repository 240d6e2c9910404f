// RUN: %rewrite

// CHECK-LABEL: bool checked(
// CHECK-NEXT: auto d = kp::make_device_buffer<float[]>(kp::default_queue(), n);
// CHECK-NEXT: if (d.status() != kp::success) abort();
// CHECK-NEXT: const bool is_set = kp::memset(d, 0, 1) == kp::success;
// CHECK-NEXT: return is_set;
bool checked(int n) {
  float* d;
  if (cudaMalloc(&d, n * sizeof(float)) != cudaSuccess) abort();
  const bool is_set = cudaMemset(d, 0, 4) == cudaSuccess;
  cudaFree(d);
  return is_set;
}

// CHECK-LABEL: int* escapes(
// CHECK: kp::malloc_device(&d, sizeof(int));
int* escapes() {
  int* d;
  cudaMalloc(&d, sizeof(int));
  return d;
}

// CHECK-LABEL: void odd_size(
// CHECK: (kp::default_queue(), kp::elements_for<int>(bytes));
void odd_size(int bytes) {
  int* d;
  cudaMalloc(&d, bytes);
  cudaFree(d);
}

int main() {
  odd_size(3);
  return !checked(5) || cudaFree(escapes()) != cudaSuccess;
}
