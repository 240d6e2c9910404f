// The functions behind the C++ overloads of cuda_runtime.h. Like the rest of the C layer they only
// forward, since an object that named a core's function directly would get the first core listed.
#include "overloads.h"

#include <cuda_runtime_api.h>

cudaError_t kernport_write_symbol(const void* symbol, size_t size, const void* source, size_t bytes,
                                  size_t offset, enum cudaMemcpyKind kind,
                                  const cudaStream_t* queue) {
  return kernport_core_write_symbol(symbol, size, source, bytes, offset, kind, queue);
}

cudaError_t kernport_read_symbol(void* target, const void* symbol, size_t size, size_t bytes,
                                 size_t offset, enum cudaMemcpyKind kind,
                                 const cudaStream_t* queue) {
  return kernport_core_read_symbol(target, symbol, size, bytes, offset, kind, queue);
}

// The twins for --default-stream per-thread. A null `queue` asks for the blocking form.

static cudaStream_t own_queue(const cudaStream_t* queue) {
  return queue && *queue ? *queue : cudaStreamPerThread;
}

static cudaError_t finish(const cudaStream_t* queue, cudaError_t status) {
  return queue || status != cudaSuccess ? status : cudaStreamSynchronize(cudaStreamPerThread);
}

cudaError_t kernport_per_thread_write_symbol(const void* symbol, size_t size, const void* source,
                                             size_t bytes, size_t offset, enum cudaMemcpyKind kind,
                                             const cudaStream_t* queue) {
  cudaStream_t own = own_queue(queue);
  return finish(queue, kernport_core_write_symbol(symbol, size, source, bytes, offset, kind, &own));
}

cudaError_t kernport_per_thread_read_symbol(void* target, const void* symbol, size_t size,
                                            size_t bytes, size_t offset, enum cudaMemcpyKind kind,
                                            const cudaStream_t* queue) {
  cudaStream_t own = own_queue(queue);
  return finish(queue, kernport_core_read_symbol(target, symbol, size, bytes, offset, kind, &own));
}

cudaError_t kernport_symbol_size(size_t* bytes, const void* symbol, size_t size) {
  return kernport_core_symbol_size(bytes, symbol, size);
}

cudaError_t kernport_search_block_size(int* min_grid_size, int* block_size, const void* kernel,
                                       size_t (*shared_bytes_for)(void* context, int block_size),
                                       void* context, int block_size_limit, unsigned flags) {
  return kernport_core_search_block_size(min_grid_size, block_size, kernel, shared_bytes_for,
                                         context, block_size_limit, flags);
}
