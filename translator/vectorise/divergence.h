// How a gang goes through a function whose branches part its lanes. It always runs the earliest
// block for which any lane is waiting, so lanes meet again as soon as they can.
#pragma once

#include <set>

#include "vectorise/thread_code.h"

namespace kernport::vectorise {

// Blocks are named by their places in the order.
struct Divergence {
  Divergence(const ThreadCode& code, llvm::DenseSet<const llvm::BasicBlock*> parting_blocks);

  // Those whose branch may send lanes both ways.
  llvm::DenseSet<const llvm::BasicBlock*> parting;
  // For each block, the later ones for which other lanes may be waiting while it runs.
  std::vector<std::set<unsigned>> pending;
  // Those for which lanes may wait, and of these, those to which lanes may come in several lots.
  std::set<unsigned> awaited, joins;
  // For each block, the earliest that is known to run with the same lanes.
  std::vector<unsigned> mask_owner;
};

// Where a branch can send lanes that go on.
llvm::SmallVector<unsigned, 2> live_successors(const ThreadCode& code,
                                               const llvm::BasicBlock& block);

}  // namespace kernport::vectorise
