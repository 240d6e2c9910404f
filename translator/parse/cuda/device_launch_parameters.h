// The prelude has declared threadIdx and its kin already.
#pragma once

#include "vector_types.h"
