#include "vectorise/tallies.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>

#include "vectorise/legalise.h"
#include "vectorise/thread_code.h"

namespace kernport::vectorise {

using namespace llvm;

Tallies find_tallies(const Function& function) {
  Tallies found;
  for (const Instruction& instruction : instructions(function)) {
    const Value* address = address_of(instruction);
    // A fence, for one, would show the delay.
    if (instruction.isVolatile() || instruction.isAtomic() ||
        (!address && is_opaque_call(instruction) && !cast<CallInst>(instruction).doesNotReturn()))
      return {};
    if (!address) continue;
    SmallVector<const Value*> objects;
    getUnderlyingObjects(address, objects, nullptr, 0);
    const auto offset_of = [](const Value* object) {
      return isa<LoadInst>(object) ? argument_offset(*cast<LoadInst>(object)) : std::nullopt;
    };
    const bool can_wait = atomic_of(&instruction) == "atomic_add" && instruction.use_empty() &&
                          instruction.getType()->isIntegerTy() && all_of(objects, offset_of);
    if (can_wait) found.additions.insert(&instruction);
    for (const Value* object : objects)
      if (const std::optional<int64_t> offset = offset_of(object))
        (can_wait ? found.updated : found.others).insert(*offset);
      else if (!isa<AllocaInst, GlobalVariable>(object) && !is_in_shared_memory(object))
        return {};
  }
  return any_of(found.updated, [&](int64_t one) { return found.others.contains(one); }) ? Tallies()
                                                                                        : found;
}

}  // namespace kernport::vectorise
