// Read first under --keep-cuda-only, where NVIDIA's library headers are parsed with ours.
#pragma once

#define KERNPORT_TOOLKIT_HEADERS

// NCCL includes this header, which is built on the insides of NVIDIA's own half types.
#define __CUDA_FP8_H__
