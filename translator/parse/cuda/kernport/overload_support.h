// What the C++ overloads of cuda_runtime.h are built on. The functions are in libcudart.
#pragma once

extern "C" {
// The size of a variable travels with its address, and is 0 if unknown. A null `queue` blocks.
cudaError_t kernport_write_symbol(const void* symbol, size_t size, const void* source, size_t bytes,
                                  size_t offset, cudaMemcpyKind kind, const cudaStream_t* queue)
    KERNPORT_QUEUED(write_symbol);
cudaError_t kernport_read_symbol(void* target, const void* symbol, size_t size, size_t bytes,
                                 size_t offset, cudaMemcpyKind kind, const cudaStream_t* queue)
    KERNPORT_QUEUED(read_symbol);
cudaError_t kernport_symbol_size(size_t* bytes, const void* symbol, size_t size);
cudaError_t kernport_search_block_size(int* min_grid_size, int* block_size, const void* kernel,
                                       size_t (*shared_bytes_for)(void* context, int block_size),
                                       void* context, int block_size_limit, unsigned flags);
}

template <class T>
struct kernport_bytes {
  static const size_t value = sizeof(T);
};
template <class T>
struct kernport_bytes<T[]> {
  static const size_t value = 0;
};

template <class T>
const void* kernport_address(const T& variable) {
  return (const void*)__builtin_addressof(variable);
}

template <class Function>
size_t kernport_call(void* function, int block_size) {
  return (*static_cast<Function*>(function))(block_size);
}

inline size_t kernport_fixed_bytes(void* bytes, int) { return *static_cast<size_t*>(bytes); }
