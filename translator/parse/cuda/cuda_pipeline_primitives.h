// The C-like pipeline primitives.
#pragma once

#ifdef __CUDA__
__device__ void __pipeline_memcpy_async(void* target, const void* source, size_t bytes,
                                        size_t zeros = 0);
__device__ KERNPORT_EFFECT void __pipeline_commit();
__device__ KERNPORT_EFFECT void __pipeline_wait_prior(size_t batches);
#endif
