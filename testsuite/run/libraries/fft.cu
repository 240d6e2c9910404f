// Transforms against the sum that defines them, in the dense, in-place and strided layouts.
// NEEDS-HEADER: cuda=cufftXt.h hip=hipfft/hipfftXt.h
#include <cufft.h>

#include <cmath>
#include <cstdio>

int failures = 0;
#define CHECK(condition) ((condition) ? 0 : (++failures, printf("line %d fails\n", __LINE__)))
#define OK(call) CHECK((call) == CUFFT_SUCCESS)

const int rows = 3, columns = 6, kept = columns / 2 + 1;
double signal_at(int i) { return (i * i + 3) % 7; }

// Whether z is term (u, v) of the transform of the height x width values from `first`.
template <class Complex>
bool is_term(Complex z, int first, int height, int width, int u, int v, int sign) {
  double x = 0, y = 0;
  for (int i = 0; i < height * width; ++i) {
    double angle = sign * 2 * M_PI * (1.0 * u * (i / width) / height + 1.0 * v * (i % width) / width);
    x += signal_at(first + i) * cos(angle), y += signal_at(first + i) * sin(angle);
  }
  return hypot(z.x - x, z.y - y) < 1e-4;
}

int main() {
  cufftHandle plan, back;
  cufftReal* real;
  cufftComplex* spectrum;
  cudaMallocManaged(&real, 256);
  cudaMallocManaged(&spectrum, 256);
  OK(cufftPlan2d(&plan, rows, columns, CUFFT_R2C));
  OK(cufftPlan2d(&back, rows, columns, CUFFT_C2R));
  for (bool in_place : {false, true}) {
    cufftReal* data = in_place ? (cufftReal*)spectrum : real;
    const int pitch = in_place ? 2 * kept : columns;
    for (int i = 0; i < rows * columns; ++i) data[i / columns * pitch + i % columns] = signal_at(i);
    OK(cufftExecR2C(plan, data, spectrum));
    cudaDeviceSynchronize();
    for (int i = 0; i < rows * kept; ++i) CHECK(is_term(spectrum[i], 0, rows, columns, i / kept, i % kept, -1));
    OK(cufftExecC2R(back, spectrum, data));
    cudaDeviceSynchronize();
    for (int i = 0; i < rows * columns; ++i) CHECK(fabs(data[i / columns * pitch + i % columns] - rows * columns * signal_at(i)) < 1e-3);
  }
  OK(cufftDestroy(plan));
  OK(cufftDestroy(back));
  CHECK(cufftPlan1d(&plan, 0, CUFFT_C2C, 1) == CUFFT_INVALID_SIZE);

  // Interleaved transforms go to padded rows, on a stream.
  cufftDoubleComplex *in, *out;
  cudaMallocManaged(&in, 512);
  cudaMallocManaged(&out, 512);
  for (int i = 0; i < rows * columns; ++i) in[i % columns * rows + i / columns] = make_cuDoubleComplex(signal_at(i), 0);
  int length = columns;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  OK(cufftPlanMany(&plan, 1, &length, &length, rows, 1, &length, 1, 8, CUFFT_Z2Z, rows));
  OK(cufftSetStream(plan, stream));
  OK(cufftExecZ2Z(plan, in, out, CUFFT_INVERSE));
  cudaStreamSynchronize(stream);
  for (int i = 0; i < rows * columns; ++i) CHECK(is_term(out[i / columns * 8 + i % columns], i - i % columns, 1, columns, 0, i % columns, 1));
  OK(cufftDestroy(plan));
  puts(failures ? "FAIL" : "PASS");
}
