// Marks a file that keeps its calls of the driver API.
#pragma once

#include <kp/cuda_only/guard.h>

#include <cuda.h>
