/* Programs include this by habit. A CUDA unit has its contents from the prelude already. */
#ifndef __MATH_FUNCTIONS_H__
#define __MATH_FUNCTIONS_H__

#include "cuda_runtime.h"

#endif
