// Finds the atomic additions that a worker may collect and carry out later, as those of a
// histogram.
#pragma once

#include <llvm/ADT/DenseSet.h>
#include <llvm/IR/Function.h>

#include <set>

namespace kernport::vectorise {

// The kernel cannot tell, if no argument in `updated` points into the same allocation as any in
// `others`. Arguments are named by their offsets in the closure.
struct Tallies {
  llvm::DenseSet<const llvm::Instruction*> additions;
  std::set<int64_t> updated, others;
};

Tallies find_tallies(const llvm::Function& function);

}  // namespace kernport::vectorise
