// What holds for a kernel's function however many lanes run it: the order of its blocks, and what
// memory it reaches.
#pragma once

#include <llvm/ADT/MapVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>

#include "vectorise/tallies.h"

namespace kernport::vectorise {

struct PrivateArray {
  uint64_t bytes;  // For each thread.
  // If all accesses have this size, the lanes' copies of an element lie side by side. Else it is 0,
  // and each lane has a whole array.
  unsigned element_bytes;
};

class ThreadCode {
 public:
  explicit ThreadCode(llvm::Function& code);

  // Whether nothing is left to do from there.
  bool is_end(const llvm::BasicBlock* block) const { return ends_.contains(block); }
  // Whether the edge leads to a trap or a failed assertion, whatever else comes first.
  bool is_fatal(const llvm::BasicBlock* from, const llvm::BasicBlock* to) const {
    return fatal_.contains(to) && !fatal_.contains(from);
  }
  // The array with its lanes side by side that a load or store reaches, or else null.
  const llvm::AllocaInst* interleaved_array(const llvm::Instruction& access) const {
    return interleaved_.lookup(&access);
  }
  // Whether the threads of a block have anything in common.
  bool has_block_state() const { return has_barriers || has_static_shared || has_dynamic_shared; }

  llvm::Function& function;
  const llvm::DominatorTree dominators;
  const llvm::LoopInfo loops;
  const Tallies tallies;
  // All but the ends. A block follows those that lead to it, and a loop's are together.
  std::vector<const llvm::BasicBlock*> order;
  llvm::DenseMap<const llvm::BasicBlock*, unsigned> place;
  llvm::MapVector<const llvm::AllocaInst*, PrivateArray> arrays;
  bool has_barriers = false, has_turns = false, has_warp_operations = false, prints = false;
  bool has_static_shared = false, has_dynamic_shared = false;

 private:
  void find_ends();
  void find_order();
  void lay_out(const llvm::AllocaInst& array);

  llvm::DenseSet<const llvm::BasicBlock*> ends_, fatal_;
  llvm::DenseMap<const llvm::Instruction*, const llvm::AllocaInst*> interleaved_;
};

bool has_barrier(const llvm::Loop& loop);
bool is_in_shared_memory(const llvm::Value* address);
// Where in the closure a load reads, if that is a constant.
std::optional<int64_t> argument_offset(const llvm::Instruction& load);
// Of a load, a store or an atomic function, or else null.
const llvm::Value* address_of(const llvm::Instruction& access);
unsigned accessed_bytes(const llvm::Instruction& access);

}  // namespace kernport::vectorise
