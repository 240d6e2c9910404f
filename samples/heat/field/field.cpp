#include "field/field.hpp"

#include <cuda_runtime.h>

#include <stdexcept>

namespace {

void check(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

}  // namespace

Field::Field(const std::vector<float>& values) : size_(static_cast<int>(values.size())) {
  check(cudaMalloc(&data_, size_ * sizeof(float)));
  check(cudaMemcpy(data_, values.data(), size_ * sizeof(float), cudaMemcpyHostToDevice));
}

Field::~Field() { cudaFree(data_); }

std::vector<float> Field::to_host() const {
  std::vector<float> values(size_);
  check(cudaMemcpy(values.data(), data_, size_ * sizeof(float), cudaMemcpyDeviceToHost));
  return values;
}
