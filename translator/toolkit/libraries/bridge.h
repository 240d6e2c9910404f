// What each CPU back end's libcudart gives the libraries, beyond CUDA's API.
#pragma once

#include <cuda_runtime_api.h>

extern "C" {

// Calls `drop(task)` once the task can run no more.
cudaError_t kernport_core_enqueue(cudaStream_t stream, void* task, void (*run)(void*),
                                  void (*drop)(void*));
int kernport_core_thread_count();
void kernport_core_run_team(int size, void (*call)(const void*, int, int), const void* closure);
}
