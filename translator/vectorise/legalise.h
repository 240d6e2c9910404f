// Restates a thread's function in the few instructions that the later stages know.
#pragma once

#include <llvm/IR/IRBuilder.h>

#include "vectorise/primitives.h"

namespace kernport::vectorise {

llvm::CallInst* call_primitive(llvm::IRBuilder<>& builder, Primitive primitive, llvm::Type* result,
                               llvm::ArrayRef<llvm::Value*> arguments);

// A list that stays valid while instructions are added and erased.
llvm::SmallVector<llvm::Instruction*> all_instructions(llvm::Function& function);

// Copies and fills become loops, over elements of the size that a private array has.
void expand_memory_intrinsics(llvm::Function& function);

// Afterwards a GEP adds a number of bytes, a condition is only combined by `and`, `or` and `xor`,
// and a barrier is the last instruction of its block. The error names what has no such form.
llvm::Error legalise(llvm::Function& function);

// The function of the runtime's gang/math.hpp that does what the call does, or else empty.
llvm::StringRef math_function_of(const llvm::CallBase& call);
// Whether it calls neither such a function nor a primitive, but one that each lane calls for
// itself.
bool is_opaque_call(const llvm::Instruction& instruction);

}  // namespace kernport::vectorise
