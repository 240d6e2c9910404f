#pragma once
__constant__ int base;
__device__ int spare, results[2];
void run_other(int* out);
