// Stands for curand_kernel.h in a translated unit: kernels draw from the runtime's states, and host
// code keeps cuRAND's API.
#pragma once
#define CURAND_KERNEL_H_

#include <curand.h>

#include <kp/rng/distributions.hpp>
