// For a header with device code that plain C++ files also read. A CPU compiles that code in each of
// them, and a linker may keep any copy, so all need what it calls. It adds no global function.
#pragma once

#include <kp/host.hpp>

// Stands for __CUDA_ARCH__, which a host compiler must not see on a GPU back end.
#if KP_DETAIL_COMPILES_DEVICE_CODE
#define KP_DEVICE_ARCH KP_ARCH

#include <kp/barrier.hpp>
#include <kp/elements.hpp>
#include <kp/idioms.hpp>
#include <kp/intrinsics/bit_cast.hpp>
#include <kp/intrinsics/conversion.hpp>
#include <kp/intrinsics/integer.hpp>
#include <kp/intrinsics/load_store.hpp>
#include <kp/intrinsics/packed.hpp>
#include <kp/intrinsics/rounded.hpp>
#include <kp/intrinsics/three_way.hpp>
#include <kp/kernel/atomic.hpp>
#include <kp/kernel/fence.hpp>
#include <kp/kernel/ordered_atomic.hpp>
#include <kp/math/exp_log.hpp>
#include <kp/shared_memory.hpp>
#include <kp/warp.hpp>
#endif
