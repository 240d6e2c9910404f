#include "vectorise/recomputing.h"

#include <llvm/Transforms/Utils/Local.h>

#include "vectorise/legalise.h"
#include "vectorise/shapes.h"

namespace kernport::vectorise {

using namespace llvm;

namespace {

class Recomputer {
 public:
  explicit Recomputer(const Shapes& shapes) : shapes_(shapes) {}

  void run(Function& function) {
    const SmallVector<Instruction*> all = all_instructions(function);
    for (Instruction* user : all)
      // The test for idle gangs needs the operands of a comparison as they were before the barrier.
      if (!isa<PHINode, ICmpInst>(user))
        for (Use& operand : user->operands()) operand = available(operand, *user);
    for (Instruction* instruction : reverse(all))
      if (isInstructionTriviallyDead(instruction)) instruction->eraseFromParent();
  }

 private:
  static bool is_free(const Value* value) {
    const auto* instruction = dyn_cast<Instruction>(value);
    return !instruction || index_of(value) || argument_offset(*instruction) ||
           primitive_of(value) == Primitive::dynamic_shared;
  }

  // The processor adds the constant as it loads or stores.
  static bool is_displacement(const Instruction& instruction) {
    return isa<GetElementPtrInst>(instruction) && isa<Constant>(instruction.getOperand(1));
  }

  // Whether it follows from indices and arguments in so few steps that storing it gains nothing.
  bool is_cheap(const Value* value, int& budget) const {
    if (is_free(value)) return true;
    const auto* instruction = cast<Instruction>(value);
    if (!extended_index(*value) && !is_displacement(*instruction) && --budget < 0) return false;
    return (isa<ICmpInst>(value) || (!shapes_[value].is_varying() &&
                                     (extended_index(*value) || !terms_of(*value).empty()))) &&
           all_of(instruction->operand_values(),
                  [&](const Value* one) { return is_cheap(one, budget); });
  }

  Value* available(Value* value, Instruction& user) {
    auto* source = dyn_cast<Instruction>(value);
    if (is_free(value) || source->getParent() == user.getParent()) return value;
    int most_steps = 2;
    if (!is_displacement(*source) && !(shapes_.code.has_barriers && is_cheap(source, most_steps)))
      return value;
    if (Instruction* known = copies_.lookup({source, user.getParent()})) return known;
    Instruction* copy = copies_[{source, user.getParent()}] = source->clone();
    copy->insertBefore(user.getIterator());
    if (!isa<ICmpInst>(copy))
      for (Use& operand : copy->operands()) operand = available(operand, *copy);
    return copy;
  }

  const Shapes& shapes_;
  DenseMap<std::pair<const Value*, const BasicBlock*>, Instruction*> copies_;
};

}  // namespace

void recompute_cheap_values(Function& function) {
  const ThreadCode code(function);
  const Shapes shapes(code, {8, true, true});
  Recomputer(shapes).run(function);
}

}  // namespace kernport::vectorise
