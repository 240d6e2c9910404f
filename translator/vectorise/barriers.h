// Keeps only the waits that order two accesses of which one is a store.
#pragma once

#include <llvm/IR/Function.h>

namespace kernport::vectorise {

// Takes out the other barriers. A warp operation that orders shared memory gets a Primitive::turn,
// since programs count on no warp running far ahead of the others.
void settle_waits(llvm::Function& function);

}  // namespace kernport::vectorise
