// Marks a file that keeps its calls of NCCL.
#pragma once

#include <kp/cuda_only/guard.h>
