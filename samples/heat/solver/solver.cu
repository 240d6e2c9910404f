#include "solver/solver.hpp"
#include "stencil.cuh"

__global__ void advance(const float* before, float* after, int size) {
  const int cell = own_cell();
  if (cell < size) after[cell] = relaxed(before, size, cell);
}

void diffuse(Field& field, Field& scratch, int pairs) {
  const int blocks = (field.size() + BLOCK_SIZE - 1) / BLOCK_SIZE;
  for (int pair = 0; pair < pairs; ++pair) {
    advance<<<blocks, BLOCK_SIZE>>>(field.data(), scratch.data(), field.size());
    advance<<<blocks, BLOCK_SIZE>>>(scratch.data(), field.data(), field.size());
  }
}
