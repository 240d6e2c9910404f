// The parser reads the installed Thrust with its C++ system, which needs no toolkit.
#pragma once

#undef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CPP
#include_next <thrust/detail/config/device_system.h>
