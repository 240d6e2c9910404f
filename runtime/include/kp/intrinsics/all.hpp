// CUDA's intrinsics. Each has CUDA's name without the leading underscores, except that the
// approximate math functions start with fast_.
#pragma once

#include <kp/intrinsics/bit_cast.hpp>
#include <kp/intrinsics/conversion.hpp>
#include <kp/intrinsics/fast_math.hpp>
#include <kp/intrinsics/integer.hpp>
#include <kp/intrinsics/load_store.hpp>
#include <kp/intrinsics/packed.hpp>
#include <kp/intrinsics/rounded.hpp>
#include <kp/intrinsics/three_way.hpp>
