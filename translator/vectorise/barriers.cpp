#include "vectorise/barriers.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/InstIterator.h>

#include "vectorise/legalise.h"
#include "vectorise/thread_code.h"

namespace kernport::vectorise {

using namespace llvm;

namespace {

// Sets of shared variables. Each has a bit, which several may have in common.
struct Touched {
  uint64_t read = 0, written = 0;

  void add(Touched more) {
    read |= more.read;
    written |= more.written;
  }
};

class WaitSettler {
 public:
  void run(Function& function) {
    SmallVector<Instruction*> barriers, warp_operations;
    for (Instruction& instruction : instructions(function)) {
      if (primitive_of(&instruction) == Primitive::barrier)
        barriers.push_back(&instruction);
      else if (is_warp_operation(primitive_of(&instruction)))
        warp_operations.push_back(&instruction);
      else if (instruction.mayReadOrWriteMemory())
        touched_[&instruction] = touched_by(instruction);
    }
    for (Instruction* barrier : barriers)
      if (ordered_by(*barrier, beside(*barrier)) == 0) barrier->eraseFromParent();
    if (none_of(make_first_range(touched_), [](const Instruction* one) {
          return isa<StoreInst>(one) && is_in_shared_memory(one->getOperand(1));
        }))
      return;
    for (Instruction* operation : warp_operations)
      if ((ordered_by(*operation) & ~global_memory) != 0) {
        IRBuilder<> builder(operation->getNextNode());
        call_primitive(builder, Primitive::turn, builder.getVoidTy(), {});
      }
  }

 private:
  static constexpr uint64_t anything = ~uint64_t{0}, global_memory = uint64_t{1} << 63;

  // Threads that end, or wait at another barrier, count as arrived. So this is what they may touch
  // once they have branched off the way to this one.
  Touched beside(const Instruction& barrier) const {
    Touched all;
    SetVector<const BasicBlock*> earlier, aside;
    const auto has_pause = [&](const BasicBlock* block) {
      return any_of(*block, [&](const Instruction& one) {
        return &one != &barrier && is_pause(primitive_of(&one));
      });
    };
    earlier.insert_range(predecessors(barrier.getParent()));
    for (size_t i = 0; i < earlier.size(); ++i) {
      aside.insert_range(successors(earlier[i]));
      if (!has_pause(earlier[i])) earlier.insert_range(predecessors(earlier[i]));
    }
    for (size_t i = 0; i < aside.size(); ++i) {
      const Instruction* at = &aside[i]->front();
      for (; at && !is_pause(primitive_of(at)); at = at->getNextNode())
        all.add(touched_.lookup(at));
      if (!at) aside.insert_range(successors(aside[i]));
    }
    return all;
  }

  uint64_t ordered_by(const Instruction& wait, Touched before = {}) const {
    before.add(until_barriers(wait, false));
    const Touched after = until_barriers(wait, true);
    return (before.written & (after.read | after.written)) | (before.read & after.written);
  }

  Touched touched_by(const Instruction& instruction) {
    const Value* address = getLoadStorePointerOperand(&instruction);
    if (!address) return {anything, anything};
    SmallVector<const Value*> objects;
    getUnderlyingObjects(address, objects, nullptr, 0);
    uint64_t bits = 0;
    for (const Value* object : objects) {
      const auto* variable = dyn_cast<GlobalVariable>(object);
      if (has_attribute(object, shared_attribute))
        bits |= uint64_t{1} << numbers_.try_emplace(object, numbers_.size()).first->second % 63;
      else if (!isa<AllocaInst>(object) && !(variable && variable->isConstant()))
        bits |= is_argument(*object) ? global_memory : anything;
    }
    return {bits, isa<StoreInst>(instruction) ? bits : 0};
  }

  // The host has no address in shared memory to pass.
  static bool is_argument(const Value& pointer) {
    const auto* load = dyn_cast<LoadInst>(&pointer);
    return load && has_attribute(getUnderlyingObject(load->getPointerOperand()), closure_attribute);
  }

  // What a thread may touch between this barrier and the next, or the one before.
  Touched until_barriers(const Instruction& barrier, bool is_forward) const {
    Touched all;
    SmallPtrSet<const BasicBlock*, 16> seen;
    SmallVector<std::pair<const BasicBlock*, const Instruction*>> starts = {
        {barrier.getParent(), is_forward ? barrier.getNextNode() : barrier.getPrevNode()}};
    while (!starts.empty()) {
      auto [block, at] = starts.pop_back_val();
      for (; at && (at == &barrier || !is_pause(primitive_of(at)));
           at = is_forward ? at->getNextNode() : at->getPrevNode())
        all.add(touched_.lookup(at));
      if (at) continue;
      for (const BasicBlock* next :
           is_forward ? to_vector(successors(block)) : to_vector(predecessors(block)))
        if (seen.insert(next).second)
          starts.emplace_back(next, is_forward ? &next->front() : &next->back());
    }
    return all;
  }

  DenseMap<const Instruction*, Touched> touched_;
  DenseMap<const Value*, unsigned> numbers_;
};

}  // namespace

void settle_waits(Function& function) { WaitSettler().run(function); }

}  // namespace kernport::vectorise
