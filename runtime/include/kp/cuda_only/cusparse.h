// Marks a file that keeps its calls of cuSPARSE.
#pragma once

#include <kp/cuda_only/guard.h>
