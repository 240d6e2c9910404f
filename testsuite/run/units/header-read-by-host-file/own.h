// Defines CUDA's qualifiers itself.
#ifndef OWN_H
#define OWN_H

#ifdef __CUDACC__
#include <cuda_runtime.h>
#endif

#ifndef __CUDACC__
#undef __host__
#define __host__
#define __device__
#define __global__
#ifndef __forceinline__
#define __forceinline__ inline
#endif
#endif

__host__ __device__ __forceinline__ int twice(int x) { return 2 * x; }
int twice_in_host_file(int x);

#endif
