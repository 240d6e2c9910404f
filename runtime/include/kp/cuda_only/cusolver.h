// Marks a file that keeps its calls of cuSOLVER.
#pragma once

#include <kp/cuda_only/guard.h>
