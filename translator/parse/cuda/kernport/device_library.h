// The device library: everything that device code can call without knowing which thread it is.
#pragma once

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <new>

#include "../vector_functions.h"
#include "atomics.h"
#include "math_additions.h"
#include "memory_intrinsics.h"
#include "ordered_atomics.h"

// These name the vector types.
#include "api/intrinsic_functions.h"
