// The part of cuRAND's host API that is translated.
#pragma once
#define CURAND_H_

#include "cuda_runtime.h"

#ifdef __cplusplus
extern "C" {
#endif

#include "kernport/api/rng_types.h"

#include "kernport/api/rng_functions.h"

#ifdef __cplusplus
}
#endif
