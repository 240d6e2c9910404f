// A loop in which each lane walks along a row of its own would gather one element at a time. Once
// it is unrolled, its loads form records.
#pragma once

#include <llvm/IR/Function.h>

namespace kernport::vectorise {

// Asks LLVM's pass to unroll such loops. False if there are none.
bool mark_row_walks(llvm::Function& function);

}  // namespace kernport::vectorise
