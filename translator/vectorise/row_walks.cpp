#include "vectorise/row_walks.h"

#include <llvm/Transforms/Utils/LoopUtils.h>

#include "vectorise/records.h"

namespace kernport::vectorise {

using namespace llvm;

bool mark_row_walks(Function& function) {
  constexpr unsigned longest_body = 80;
  const ThreadCode code(function);
  const Shapes shapes(code, {8, true, code.has_barriers || code.has_warp_operations});
  const Accesses accesses(shapes);
  bool has_any = false;
  for (Loop* loop : code.loops.getLoopsInPreorder()) {
    const BasicBlock* body = loop->getHeader();
    if (loop->getNumBlocks() != 1 || body->size() > longest_body ||
        shapes.divergence().parting.contains(body) ||
        any_of(*body, std::mem_fn(&Instruction::mayHaveSideEffects)))
      continue;
    unsigned rounds = 0;
    for (const Instruction& load : *body)
      if (isa<LoadInst>(load) && accessed_bytes(load) >= 4 && !code.interleaved_array(load) &&
          !accesses[load].record && accesses[load].usual_kind() >= Access::Kind::strided &&
          step_in(*loop, *address_of(load)) == accessed_bytes(load))
        rounds = std::max(rounds, row_bytes / accessed_bytes(load));
    if (rounds == 0) continue;
    loop->setLoopID(nullptr);
    addStringMetadataToLoop(loop, "llvm.loop.unroll.count", rounds);
    has_any = true;
  }
  return has_any;
}

}  // namespace kernport::vectorise
