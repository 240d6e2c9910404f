#include "vectorise/single_lanes.h"

#include <llvm/Analysis/ValueTracking.h>

#include "vectorise/legalise.h"
#include "vectorise/shapes.h"

namespace kernport::vectorise {

using namespace llvm;

namespace {

bool admits_one_lane(const Shapes& shapes, const Value* condition, bool wanted) {
  const auto* operation = dyn_cast<Instruction>(condition);
  if (operation && operation->getOpcode() == (wanted ? Instruction::And : Instruction::Or))
    return any_of(operation->operand_values(),
                  [&](const Value* part) { return admits_one_lane(shapes, part, wanted); });
  const auto* test = dyn_cast<ICmpInst>(condition);
  if (!test || test->getPredicate() != (wanted ? CmpInst::ICMP_EQ : CmpInst::ICMP_NE)) return false;
  const Slope one = shapes[test->getOperand(0)].stride, other = shapes[test->getOperand(1)].stride;
  return one && other && one != other && isInt<16>(*one) && isInt<16>(*other);
}

}  // namespace

void isolate_single_lanes(Function& function) {
  const ThreadCode code(function);
  // What holds for these gangs holds for all others.
  const Shapes shapes(
      code, {32, code.has_warp_operations, code.has_barriers || code.has_warp_operations});
  DenseSet<const BasicBlock*> isolated;
  for (const BasicBlock* first : code.order) {
    const BasicBlock* before = first->getSinglePredecessor();
    const auto* branch = before ? dyn_cast<BranchInst>(before->getTerminator()) : nullptr;
    // Lanes that leave a loop one at a time meet again outside it.
    const Loop* loop = code.loops.getLoopFor(first);
    if (!branch || !branch->isConditional() || isolated.contains(first) ||
        loop != code.loops.getLoopFor(before) || isa<PHINode>(first->front()) ||
        !admits_one_lane(shapes, branch->getCondition(), branch->getSuccessor(0) == first))
      continue;
    const auto is_inside = [&](const BasicBlock* block) {
      return code.dominators.dominates(first, block) && (!loop || loop->contains(block));
    };
    IRBuilder<> builder(const_cast<Instruction*>(&first->front()));
    DenseMap<Value*, Value*> read;
    for (BasicBlock& block : function) {
      if (!is_inside(&block)) continue;
      isolated.insert(&block);
      for (Instruction& instruction : block)
        for (Use& operand : instruction.operands()) {
          auto* source = dyn_cast<Instruction>(operand);
          if (!source || is_inside(source->getParent()) ||
              isa<AllocaInst>(getUnderlyingObject(source)) || argument_offset(*source))
            continue;
          Value*& one = read[source];
          if (!one) one = call_primitive(builder, Primitive::only_lane, source->getType(), source);
          operand = one;
        }
    }
  }
}

}  // namespace kernport::vectorise
