// As <kp/device_arms.hpp>, with CUDA's global functions such as min and rsqrtf. They are apart
// because programs often define those for their C++ files.
#pragma once

#include <kp/device_arms.hpp>

#ifdef KP_DEVICE_ARCH
#include <kp/device_library.hpp>
#endif
