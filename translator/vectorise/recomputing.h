// A value that outlives a pause is stored in the gang's frame, unless it is cheaper to work out
// again.
#pragma once

#include <llvm/IR/Function.h>

namespace kernport::vectorise {

// Copies such values to the blocks that use them.
void recompute_cheap_values(llvm::Function& function);

}  // namespace kernport::vectorise
