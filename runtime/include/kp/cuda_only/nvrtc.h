// Marks a file that keeps its calls of NVRTC.
#pragma once

#include <kp/cuda_only/guard.h>
