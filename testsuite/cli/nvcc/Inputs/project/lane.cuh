#pragma once
extern __device__ int bias;
__device__ int biased_lane();
