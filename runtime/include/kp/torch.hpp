// What a PyTorch extension needs beside PyTorch's own headers: the counterparts of at::cuda,
// c10::cuda and THC. On a CPU, including this also makes the runtime work as a part of PyTorch.
// docs/guide/pytorch.md says how.
#pragma once

#include <kp/backend/torch.hpp>

#include <kp/torch/checks.hpp>
#include <kp/torch/devices.hpp>
#include <kp/torch/indexing.hpp>
#include <kp/torch/queues.hpp>

#ifdef KP_KERNEL_UNIT
#include <kp/torch/atomics.hpp>
#include <kp/torch/kernel.hpp>
#endif
