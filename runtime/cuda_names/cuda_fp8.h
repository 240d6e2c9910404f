// The runtime's types have the toolkit's names too.
#pragma once

#include "kp_cuda_names.h"

#ifdef __cplusplus
#include <kp/fp8.hpp>
#endif
