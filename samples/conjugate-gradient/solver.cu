#include "solver.h"

#include "device_vector.cuh"

namespace {

constexpr int block_size = 128;

__global__ void multiply(double* y, const int* starts, const int* columns, const double* values,
                         const double* x, int rows) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  double sum = 0;
  for (int entry = starts[row]; entry < starts[row + 1]; ++entry)
    sum += values[entry] * x[columns[entry]];
  y[row] = sum;
}

double dot(const DeviceVector<double>& x, const DeviceVector<double>& y, int size) {
  const DeviceVector<double> total(std::vector<double>(1));
  add_products<<<8, block_size>>>(total.data(), x.data(), y.data(), size);
  return total.to_host()[0];
}

}  // namespace

Solution solve(const Matrix& matrix, const std::vector<double>& right_side, double tolerance) {
  const int rows = right_side.size(), blocks = (rows + block_size - 1) / block_size;
  const std::vector<double> zeros(rows);
  const DeviceVector<int> starts(matrix.starts), columns(matrix.columns);
  const DeviceVector<double> values(matrix.values), x(zeros), image(zeros);
  const DeviceVector<double> residual(right_side), direction(right_side);

  double squared = dot(residual, residual, rows);
  const double goal = squared * tolerance * tolerance;
  int iterations = 0;
  for (; squared > goal && iterations < rows; ++iterations) {
    multiply<<<blocks, block_size>>>(image.data(), starts.data(), columns.data(), values.data(),
                                     direction.data(), rows);
    const double step = squared / dot(direction, image, rows), before = squared;
    combine<<<blocks, block_size>>>(x.data(), step, direction.data(), 1.0, rows);
    combine<<<blocks, block_size>>>(residual.data(), -step, image.data(), 1.0, rows);
    squared = dot(residual, residual, rows);
    combine<<<blocks, block_size>>>(direction.data(), 1.0, residual.data(), squared / before, rows);
    CHECK(cudaGetLastError());
  }
  return {x.to_host(), iterations};
}
