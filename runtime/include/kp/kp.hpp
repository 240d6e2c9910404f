// The first include of a kernel unit: the host API, the device library and the launch.
#pragma once

// Stands for __CUDACC__, which third-party headers must not see on a CPU.
#define KP_KERNEL_UNIT 1
// Stand for nvcc's version.
#ifdef __CUDACC_VER_MAJOR__
#define KP_COMPILER_MAJOR __CUDACC_VER_MAJOR__
#define KP_COMPILER_MINOR __CUDACC_VER_MINOR__
#define KP_COMPILER_BUILD __CUDACC_VER_BUILD__
#else
#define KP_COMPILER_MAJOR 12
#define KP_COMPILER_MINOR 8
#define KP_COMPILER_BUILD 0
#endif
// Stands for the list of architectures that nvcc compiles for.
#ifdef __CUDA_ARCH_LIST__
#define KP_ARCH_LIST __CUDA_ARCH_LIST__
#else
#define KP_ARCH_LIST KP_PORTABLE_ARCH
#endif

// What nvcc includes in every unit, so programs use it without asking.
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <cmath>
#include <cstdlib>
#include <new>
#include <type_traits>
#include <utility>

#include <kp/barrier.hpp>
#include <kp/device_library.hpp>
#include <kp/elements.hpp>
#include <kp/host.hpp>
#include <kp/idioms.hpp>
#include <kp/kernel/block_collectives.hpp>
#include <kp/kernel/launch.hpp>
#include <kp/shared_memory.hpp>
#include <kp/warp.hpp>
