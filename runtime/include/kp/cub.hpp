// CUB's block and warp primitives, with CUB's names. A collective takes the caller's Acc first, or
// in block form the Block and then a per_thread wherever CUB takes a thread's own value.
#pragma once

#include <kp/cub/debug.hpp>
#include <kp/cub/utilities.hpp>

// CUB includes these, so programs use them without asking.
#include <algorithm>
#include <chrono>
#include <iostream>

#include <kp/bfloat16.hpp>
#include <kp/cxx/std.hpp>

#ifdef KP_KERNEL_UNIT
#include <kp/cub/warp.hpp>
#ifdef KP_DETAIL_NATIVE_CUB
#include <kp/cub/block_native.hpp>
#else
#include <kp/cub/block_items.hpp>
#include <kp/cub/block_sorts.hpp>
#include <kp/cub/block_sums.hpp>
#endif
#endif
