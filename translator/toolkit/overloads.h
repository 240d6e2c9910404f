// What backend.cpp defines for overloads.c, beyond the runtime's C API.
#pragma once

#include <driver_types.h>

#ifdef __cplusplus
extern "C" {
#endif

cudaError_t kernport_core_write_symbol(const void* symbol, size_t size, const void* source,
                                       size_t bytes, size_t offset, enum cudaMemcpyKind kind,
                                       const cudaStream_t* queue);
cudaError_t kernport_core_read_symbol(void* target, const void* symbol, size_t size, size_t bytes,
                                      size_t offset, enum cudaMemcpyKind kind,
                                      const cudaStream_t* queue);
cudaError_t kernport_core_symbol_size(size_t* bytes, const void* symbol, size_t size);
cudaError_t kernport_core_search_block_size(int* min_grid_size, int* block_size, const void* kernel,
                                            size_t (*shared_bytes_for)(void*, int), void* context,
                                            int block_size_limit, unsigned flags);

#ifdef __cplusplus
}
#endif
