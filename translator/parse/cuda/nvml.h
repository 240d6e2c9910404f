// The management library, but for virtual GPUs.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

#include "kernport/api/nvml_types.h"

#include "kernport/api/management_queries_types.h"

#include "kernport/api/management_queries_functions.h"
#include "kernport/api/nvml_functions.h"

#ifdef __cplusplus
}
#endif
