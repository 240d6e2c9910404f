// What `kernport --keep-cuda-only` leaves as it is builds for the CUDA back end alone. Each header
// beside this one stands for one of NVIDIA's libraries, and so tells a generated build to link it.
#pragma once

#include <kp/detail/config.hpp>

#if !KP_DETAIL_HAS_TOOLKIT
#error "This file keeps calls that only the CUDA back end has. Build it with KP_BACKEND=cuda."
#endif
