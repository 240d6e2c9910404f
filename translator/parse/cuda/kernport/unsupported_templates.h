// C++ forms that have no translation: see unsupported_types.h. Part of cuda_runtime.h.
#pragma once

cudaError_t cudaGraphInstantiate(cudaGraphExec_t*, cudaGraph_t, cudaGraphNode_t*, char*, size_t);
