// The part of the management library that describes a device.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

#include "kernport/api/nvml_types.h"

#include "kernport/api/nvml_functions.h"

#ifdef __cplusplus
}
#endif
