// Spells the values of a thread's function as C++ on the runtime's gang library. A uniform value is
// a scalar, and so is a linear one, which stands for lane 0. An integer is kept unsigned in 32 or
// 64 bits, of which those that its type lacks are 0.
#pragma once

#include "vectorise/accesses.h"
#include "vectorise/statics.h"

namespace kernport::vectorise {

class ValueWriter {
 public:
  ValueWriter(const Shapes& gang_shapes, Statics& statics)
      : shapes(gang_shapes), accesses(gang_shapes), statics_(statics) {}

  // The number in the names of its variables.
  unsigned number(const llvm::Value* value);
  // Whether it has no variable, since it is as cheap to read where it is used.
  static bool is_spelled_in_place(const llvm::Instruction& instruction);
  std::string type_of(const llvm::Value* value) const;
  static std::string word_of(const llvm::Type* type);

  std::string scalar(const llvm::Value* value);
  std::string lanes(const llvm::Value* value);
  // Scalar if it is uniform, and else lanes.
  std::string either(const llvm::Value* value);
  // A condition, with a bit for each lane.
  std::string bits(const llvm::Value* condition);
  // The value in one lane, as a scalar. It must be a sum of linear values and their extensions.
  std::string in_lane(const llvm::Value* value, llvm::StringRef lane);
  // With its sign extended, as a signed type.
  static std::string as_signed(const llvm::Value* value, const std::string& text);

  // For any instruction that has no effect and reads no memory.
  std::string expression(const llvm::Instruction& instruction);

  const Shapes& shapes;
  const Accesses accesses;

 private:
  using Spell = llvm::function_ref<std::string(const llvm::Value*)>;

  std::string constant(const llvm::Constant& value);
  std::string in_place(const llvm::Instruction& instruction);
  std::string operation(const llvm::Instruction& instruction, Spell operand, Spell right_operand);
  std::string comparison(const llvm::CmpInst& test, Spell operand, Spell right_operand);
  std::string compared_indices(const llvm::ICmpInst& test);
  std::string varying_condition(const llvm::Instruction& instruction);

  Statics& statics_;
  llvm::DenseMap<const llvm::Value*, unsigned> numbers_;
  // The varying conditions that are lanes, with the size of those. The others are bits.
  llvm::DenseMap<const llvm::Value*, unsigned> condition_bits_;
};

}  // namespace kernport::vectorise
