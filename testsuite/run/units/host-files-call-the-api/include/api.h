/* Read as C, as C++ and as CUDA. */
#ifndef API_H
#define API_H

#include <cuda_runtime.h>

#ifdef __CUDACC__
#define BOTH_SIDES __host__ __device__
#else
#define BOTH_SIDES
#endif

static inline BOTH_SIDES float length_squared(float2 v) { return v.x * v.x + v.y * v.y; }

#ifdef __cplusplus
extern "C" {
#endif

cudaError_t upload(float2** device, int count, cudaStream_t stream);
void measure(float* lengths, const float2* points, dim3 block, cudaStream_t stream);
const char* bad_copy(void);
int warp_size(void);

#ifdef __cplusplus
}
float last_length(int count);
#endif

#endif
