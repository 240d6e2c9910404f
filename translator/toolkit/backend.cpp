// One back end's side of libcudart. It shares an object with the runtime's C API, so that a unit
// which names this back end's core brings in the matching kp_ functions, and no other's.
#define KERNPORT_HOST_ONLY
#include "include/kernport_stand_in.h"
#include "overloads.h"

#if KP_DETAIL_HAS_WORKERS
#include <memory>

#include <kp/backend/team.hpp>

#include "libraries/bridge.h"
#endif

// Found through the runtime's include folder.
#include <../src/c_api.cpp>  // NOLINT(bugprone-suspicious-include)

#include <cuda.h>

#include <kp/driver.hpp>

#include "libraries/layer.h"
// Generated beside the copy of this folder.
#include <../toolkit/libraries/driver_api.inc>

namespace {

const kp::QueueHandle* as_queue(const cudaStream_t* stream) {
  return reinterpret_cast<const kp::QueueHandle*>(stream);
}

cudaError_t as_cuda(kp::Error status) { return static_cast<cudaError_t>(status); }

}  // namespace

extern "C" {

void KERNPORT_CORE() {}

cudaError_t kernport_core_write_symbol(const void* symbol, size_t size, const void* source,
                                       size_t bytes, size_t offset, cudaMemcpyKind kind,
                                       const cudaStream_t* queue) {
  return as_cuda(kp::detail::write_symbol({symbol, size}, source, bytes, offset,
                                          static_cast<kp::MemcpyKind>(kind), as_queue(queue)));
}

cudaError_t kernport_core_read_symbol(void* target, const void* symbol, size_t size, size_t bytes,
                                      size_t offset, cudaMemcpyKind kind,
                                      const cudaStream_t* queue) {
  return as_cuda(kp::detail::read_symbol(target, {symbol, size}, bytes, offset,
                                         static_cast<kp::MemcpyKind>(kind), as_queue(queue)));
}

cudaError_t kernport_core_symbol_size(size_t* bytes, const void* symbol, size_t size) {
  return as_cuda(kp::detail::symbol_size(bytes, {symbol, size}));
}

cudaError_t kernport_core_search_block_size(int* min_grid_size, int* block_size, const void* kernel,
                                            size_t (*shared_bytes_for)(void* context,
                                                                       int block_size),
                                            void* context, int block_size_limit, unsigned flags) {
  return as_cuda(kp::detail::search_block_size(min_grid_size, block_size, kernel, shared_bytes_for,
                                               context, block_size_limit, flags));
}

#if KP_DETAIL_HAS_WORKERS
cudaError_t kernport_core_enqueue(cudaStream_t stream, void* task, void (*run)(void*),
                                  void (*drop)(void*)) {
  return as_cuda(kp::detail::enqueue_team_task(
      kernport_queue(stream),
      [run, owner = std::shared_ptr<void>(task, drop)] { run(owner.get()); }));
}

int kernport_core_thread_count() { return kp::get_thread_count(); }

void kernport_core_run_team(int size, void (*call)(const void*, int, int), const void* closure) {
  kp::detail::run_team(size, {call, closure});
}
#endif

}  // extern "C"
