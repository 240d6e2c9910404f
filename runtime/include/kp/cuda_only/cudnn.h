// Marks a file that keeps its calls of cuDNN.
#pragma once

#include <kp/cuda_only/guard.h>
