// A shift by the whole width of a value is undefined in C++. NVIDIA's GPUs shift every bit out, and
// CUDA code relies on that, whereas CPUs and AMD's GPUs shift by nothing.
#pragma once

#include "analysis/core/local_variables.h"

namespace kernport {

// Whether this is a shift whose count is written so as to reach the width, as in `x >> (32 - n)`
// and `(1 << (lane + 1)) - 1`. Half of a rotation is not one: it is right either way.
bool may_shift_all_out(const ParsedUnit& unit, const LocalVariables& locals,
                       const clang::BinaryOperator& operation);

}  // namespace kernport
