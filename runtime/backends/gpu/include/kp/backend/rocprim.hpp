// rocPRIM, whose headers do not stand alone, with HIP's own vector types.
#pragma once

// rocPRIM includes these. They come first so that the renaming below cannot reach them.
#include <chrono>
#include <iostream>
#include <vector>

// clang-format off
#include <kp/backend/hip_names_hide.inc>
#include <rocprim/rocprim.hpp>
#include <kp/backend/hip_names_restore.inc>
// clang-format on
