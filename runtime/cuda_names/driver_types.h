// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
#pragma once

#include "kp_cuda_names.h"

