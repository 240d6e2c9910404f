// The part of THC that needs none of its tensors. PyTorch has dropped it, but extensions have not.
#pragma once

#include "../ATen/cuda/CUDAContext.h"

struct THCState;
cudaStream_t THCState_getCurrentStream(THCState* state);
void* THCudaMalloc(THCState* state, size_t bytes);
void THCudaFree(THCState* state, void* memory);

// These members of ATen's context once gave the state. A rule finds their calls by this function.
THCState* kernport_thc_state();
#define lazyInitCUDA() hasCUDA() ? kernport_thc_state() : nullptr
#define getTHCState() hasCUDA() ? kernport_thc_state() : nullptr

#define THCudaCheck(status) static_cast<void>(status)
#define THCudaCheckWarn(status) static_cast<void>(status)
#define THCublasCheck(status) static_cast<void>(status)
#define THAssert(condition) TORCH_CHECK(condition)
[[noreturn]] void THError(const char* format, ...);
void THArgCheck(bool holds, int number, const char* format, ...);
