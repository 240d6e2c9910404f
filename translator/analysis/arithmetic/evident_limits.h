// Where the source shows that an operation reaches a limit at which AMD's GPUs and NVIDIA's differ.
// NVIDIA's shift every bit out where AMD's shift by nothing, and saturate conversions to 64 bits
// too.
#pragma once

#include "analysis/core/local_variables.h"

namespace kernport {

// Whether this is a shift whose count is written so as to reach the width, as in `x >> (32 - n)`
// and `(1 << (lane + 1)) - 1`. Half of a rotation is not one: it is right either way.
bool may_shift_all_out(const ParsedUnit& unit, const LocalVariables& locals,
                       const clang::BinaryOperator& operation);

// Whether this is a cast from floating point to 64 bits whose result is clamped afterwards, or that
// makes an unsigned of a difference.
bool may_leave_range(const ParsedUnit& unit, const LocalVariables& locals,
                     const clang::ExplicitCastExpr& conversion);

}  // namespace kernport
