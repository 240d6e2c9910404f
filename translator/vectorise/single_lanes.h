// Under a test such as `threadIdx.x == 0` a gang has one lane at most, so all that it does there
// can be scalar code.
#pragma once

#include <llvm/IR/Function.h>

namespace kernport::vectorise {

// Such code then reads the values from before the test through Primitive::only_lane.
void isolate_single_lanes(llvm::Function& function);

}  // namespace kernport::vectorise
