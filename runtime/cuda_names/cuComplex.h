#pragma once

#include "kp_cuda_names.h"
