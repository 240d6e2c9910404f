// Spells the instructions that depend on which lanes take part: loads, stores and calls.
#pragma once

#include "vectorise/values.h"

namespace kernport::vectorise {

struct ActiveMask {
  std::string bits;
  bool is_whole = false;    // It has every lane.
  bool has_lane_0 = false;  // As the mask that a gang starts with does.
  bool is_alone = false;    // The lanes that it lacks have ended.

  // As an argument of the runtime's functions.
  std::string argument() const { return is_whole ? "AllLanes()" : bits; }
};

// For a consecutive access to global memory.
enum class Prefetch { none, rightwards, by_last_step };

// What a load that carries a record gives to that record's variable. Empty for any other
// instruction.
std::string spell_loaded_record(ValueWriter& values, const llvm::Instruction& instruction,
                                const ActiveMask& mask);
std::string record_variable(ValueWriter& values, const llvm::Instruction& carrier);

// An expression for any instruction but a phi, a barrier and a branch. Empty for a store that a
// later one carries.
std::string spell_instruction(ValueWriter& values, const llvm::Instruction& instruction,
                              const ActiveMask& mask, Prefetch prefetch = Prefetch::none);

}  // namespace kernport::vectorise
