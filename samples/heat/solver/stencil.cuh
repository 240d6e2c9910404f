#pragma once

// The index of the calling thread's cell.
__device__ int own_cell();
// A cell's temperature after one step.
__device__ float relaxed(const float* ring, int size, int cell);
