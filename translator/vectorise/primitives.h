// What the IR of a kernel keeps of CUDA and of the runtime, as attributes of its functions and
// variables. The stages after kernel_module need no AST.
#pragma once

#include <llvm/IR/GlobalVariable.h>
#include <llvm/IR/Instructions.h>

#include <optional>

namespace kernport::vectorise {

// The runtime marks the function for each with KP_DETAIL_TAG("gang.NAME").
enum class Primitive {
  none,
  index,
  lane,
  dynamic_shared,
  ambient,
  quotient,
  remainder,
  only_lane,  // Its argument, where one lane takes part.
  barrier,
  count,     // A barrier with a vote, until it is split into the next two and a plain barrier.
  vote,      // Adds to the next barrier's count.
  counted,   // The last barrier's count.
  turn,      // The block's other gangs go first.
  converge,  // The lanes that are active wait for each other.
  meet,      // The lanes of a warp wait for each other.
  shuffle,
  ballot,
  refused,
};

// The argument of Primitive::index.
enum class Index {
  x,
  y,
  z,
  block_x,
  block_y,
  block_z,
  size_x,
  size_y,
  size_z,
  grid_x,
  grid_y,
  grid_z
};

inline constexpr const char* primitive_attribute = "kernport-primitive";
inline constexpr const char* signed_attribute = "kernport-signed";
// A call in C++ whose arguments are a0, a1 and so on, without its last parenthesis.
inline constexpr const char* call_attribute = "kernport-call";
inline constexpr const char* atomic_attribute = "kernport-atomic";  // Its name, as "atomic_add".
inline constexpr const char* prints_attribute = "kernport-prints";
inline constexpr const char* name_attribute = "kernport-name";  // Of a variable, in C++.
inline constexpr const char* shared_attribute = "kernport-shared";
inline constexpr const char* closure_attribute = "kernport-closure";

inline Primitive primitive_of(const llvm::Value* value) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(value);
  const llvm::Function* callee = call ? call->getCalledFunction() : nullptr;
  return callee ? Primitive(callee->getFnAttributeAsParsedInteger(primitive_attribute))
                : Primitive::none;
}

// That of the instruction before the block's branch, where a barrier is.
inline Primitive primitive_of_last(const llvm::BasicBlock& block) {
  const llvm::Instruction* last = block.getTerminator()->getPrevNode();
  return last ? primitive_of(last) : Primitive::none;
}

inline std::optional<Index> index_of(const llvm::Value* value) {
  if (primitive_of(value) != Primitive::index) return std::nullopt;
  return Index(llvm::cast<llvm::ConstantInt>(llvm::cast<llvm::CallBase>(value)->getArgOperand(0))
                   ->getZExtValue());
}

inline bool has_attribute(const llvm::Value* value, const char* attribute) {
  const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(value);
  return variable && variable->hasAttribute(attribute);
}

// Empty unless the value calls one of the runtime's atomic functions.
inline llvm::StringRef atomic_of(const llvm::Value* value) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(value);
  return call ? call->getFnAttr(atomic_attribute).getValueAsString() : "";
}

inline bool is_warp_operation(Primitive primitive) {
  return primitive >= Primitive::converge && primitive <= Primitive::ballot;
}

inline bool is_pause(Primitive primitive) {
  return primitive == Primitive::barrier || primitive == Primitive::turn;
}

inline bool is_wait(Primitive primitive) {
  return primitive >= Primitive::barrier && primitive <= Primitive::ballot;
}

inline void make_primitive(llvm::Function& function, Primitive primitive) {
  function.addFnAttr(primitive_attribute, std::to_string(llvm::to_underlying(primitive)));
  function.setDoesNotThrow();
  function.setWillReturn();
  if (is_wait(primitive)) {
    function.setConvergent();
  } else if (primitive != Primitive::refused) {
    function.setDoesNotAccessMemory();
    function.setSpeculatable();
  }
}

// An integer division, as an instruction or as a primitive.
struct Division {
  bool is_remainder, is_signed;
};

inline std::optional<Division> as_division(const llvm::Instruction& instruction) {
  const Primitive primitive = primitive_of(&instruction);
  if (primitive == Primitive::quotient || primitive == Primitive::remainder)
    return Division{primitive == Primitive::remainder,
                    llvm::cast<llvm::CallBase>(instruction).hasFnAttr(signed_attribute)};
  if (!instruction.isIntDivRem()) return std::nullopt;
  const unsigned opcode = instruction.getOpcode();
  return Division{opcode == llvm::Instruction::URem || opcode == llvm::Instruction::SRem,
                  opcode == llvm::Instruction::SDiv || opcode == llvm::Instruction::SRem};
}

}  // namespace kernport::vectorise
