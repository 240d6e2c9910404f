// Marks a file that keeps its calls of NPP.
#pragma once

#include <kp/cuda_only/guard.h>
