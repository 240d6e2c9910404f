// Integers and addresses as sums of multiples, which is how strides pass from value to value.
#pragma once

#include <llvm/IR/Instructions.h>

namespace kernport::vectorise {

struct Term {
  const llvm::Value* value;
  int64_t factor;
};

// 64 for a pointer.
unsigned bits_of(const llvm::Value& value);
// The low bits of a product, as a signed number.
int64_t wrapped_product(int64_t one, int64_t other, unsigned bits = 64);

// The terms whose sum is the value, modulo its type's range and but for a constant. Empty if it is
// no such sum, or has neither 32 nor 64 bits.
llvm::SmallVector<Term, 2> terms_of(const llvm::Value& value);

// The operand of an extension from 32 bits to 64, or else null.
const llvm::Value* extended_index(const llvm::Value& value);

// How much the value grows with each step of something. `of_leaf` says so for what it knows, and is
// asked first. Extensions are seen through, as if no index wrapped round.
using Slope = std::optional<int64_t>;
Slope slope_of(const llvm::Value& value, llvm::function_ref<Slope(const llvm::Value&)> of_leaf);

}  // namespace kernport::vectorise
