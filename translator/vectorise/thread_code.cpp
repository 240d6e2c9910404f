#include "vectorise/thread_code.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>

#include "vectorise/primitives.h"

namespace kernport::vectorise {

using namespace llvm;

namespace {

bool names_shared_variable(const Value* operand) {
  const auto* expression = dyn_cast<ConstantExpr>(operand);
  return expression ? names_shared_variable(expression->getOperand(0))
                    : has_attribute(operand, shared_attribute);
}

}  // namespace

ThreadCode::ThreadCode(Function& code)
    : function(code), dominators(code), loops(dominators), tallies(find_tallies(code)) {
  find_ends();
  find_order();
  for (const Instruction& instruction : instructions(function)) {
    if (const auto* array = dyn_cast<AllocaInst>(&instruction)) lay_out(*array);
    has_barriers |= primitive_of(&instruction) == Primitive::barrier;
    has_turns |= primitive_of(&instruction) == Primitive::turn;
    has_warp_operations |= is_warp_operation(primitive_of(&instruction));
    has_dynamic_shared |= primitive_of(&instruction) == Primitive::dynamic_shared;
    has_static_shared |= any_of(instruction.operand_values(), names_shared_variable);
    if (const auto* call = dyn_cast<CallInst>(&instruction))
      prints |= call->hasFnAttr(prints_attribute);
  }
}

void ThreadCode::find_ends() {
  for (const BasicBlock* block : post_order(&function)) {
    const auto all_lead_to = [&](const DenseSet<const BasicBlock*>& set) {
      return all_of(successors(block), [&](const BasicBlock* next) { return set.contains(next); });
    };
    if (!block->isEntryBlock() && all_lead_to(ends_) &&
        none_of(*block, std::mem_fn(&Instruction::mayHaveSideEffects)))
      ends_.insert(block);
    else if (!isa<ReturnInst>(block->getTerminator()) && all_lead_to(fatal_))
      fatal_.insert(block);
  }
}

// Of the blocks that can come next, the last that became so is taken, which keeps a branch's arm
// together.
void ThreadCode::find_order() {
  DenseMap<const BasicBlock*, unsigned> awaited;
  for (const BasicBlock& block : function)
    for (const BasicBlock* next : successors(&block))
      if (!dominators.dominates(next, &block)) ++awaited[next];
  DenseMap<const Loop*, unsigned> placed;
  const Loop* open = nullptr;
  for (SmallVector<const BasicBlock*> ready = {&function.getEntryBlock()}; !ready.empty();) {
    while (open && placed[open] == open->getNumBlocks()) open = open->getParentLoop();
    const auto chosen =
        find_if(reverse(ready), [&](auto* one) { return !open || open->contains(one); });
    const BasicBlock* block = *chosen;
    ready.erase(std::prev(chosen.base()));
    place[block] = order.size();
    order.push_back(block);
    open = loops.getLoopFor(block);
    for (const Loop* loop = open; loop; loop = loop->getParentLoop()) ++placed[loop];
    for (const BasicBlock* next : reverse(to_vector(successors(block))))
      if (!dominators.dominates(next, block) && --awaited[next] == 0 && !is_end(next))
        ready.push_back(next);
  }
}

void ThreadCode::lay_out(const AllocaInst& array) {
  const uint64_t bytes = array.getAllocationSize(array.getDataLayout())->getFixedValue();
  arrays[&array] = {alignTo(bytes, std::max(array.getAlign(), Align(4))), 0};
  SetVector<const Value*> pointers;
  pointers.insert(&array);
  SmallVector<const Instruction*> accesses;
  for (size_t i = 0; i < pointers.size(); ++i)
    for (const User* user : pointers[i]->users()) {
      const auto* store = dyn_cast<StoreInst>(user);
      if (isa<LoadInst>(user) || (store && store->getValueOperand() != pointers[i]))
        accesses.push_back(cast<Instruction>(user));
      else if (isa<GetElementPtrInst, PHINode, SelectInst>(user))
        pointers.insert(user);
      else
        return;
    }
  const auto mixes_objects = [&](const Value* pointer) {
    return isa<PHINode, SelectInst>(pointer) &&
           any_of(cast<User>(pointer)->operand_values(), [&](auto* one) {
             return one->getType()->isPointerTy() && !pointers.contains(one);
           });
  };
  const unsigned size = accesses.empty() ? 0 : accessed_bytes(*accesses[0]);
  if (any_of(pointers, mixes_objects) || any_of(accesses, [&](const Instruction* access) {
        return accessed_bytes(*access) != size || getLoadStoreAlignment(access).value() < size;
      }))
    return;
  arrays[&array].element_bytes = size;
  for (const Instruction* access : accesses) interleaved_[access] = &array;
}

bool has_barrier(const Loop& loop) {
  return any_of(loop.blocks(),
                [](auto* block) { return primitive_of_last(*block) == Primitive::barrier; });
}

bool is_in_shared_memory(const Value* address) {
  SmallVector<const Value*> objects;
  getUnderlyingObjects(address, objects, nullptr, 0);
  return all_of(objects, [](const Value* object) {
    return has_attribute(object, shared_attribute) ||
           primitive_of(object) == Primitive::dynamic_shared;
  });
}

std::optional<int64_t> argument_offset(const Instruction& load) {
  if (!isa<LoadInst>(load)) return std::nullopt;
  APInt offset(64, 0);
  const Value* object =
      load.getOperand(0)->stripAndAccumulateConstantOffsets(load.getDataLayout(), offset, true);
  if (!has_attribute(object, closure_attribute) || offset.isNegative() ||
      offset.getZExtValue() + accessed_bytes(load) >
          cast<GlobalVariable>(object)->getValueType()->getArrayNumElements())
    return std::nullopt;
  return offset.getSExtValue();
}

const Value* address_of(const Instruction& access) {
  return atomic_of(&access).empty() ? getLoadStorePointerOperand(&access) : access.getOperand(0);
}

unsigned accessed_bytes(const Instruction& access) {
  return access.getDataLayout().getTypeStoreSize(
      isa<StoreInst>(access) ? access.getOperand(0)->getType() : access.getType());
}

}  // namespace kernport::vectorise
