// cuSOLVER's types.
#pragma once

#ifdef KERNPORT_TOOLKIT_HEADERS  // Under --keep-cuda-only.
#include_next <cusolver_common.h>
#else
#include "cusolverDn.h"
#endif
