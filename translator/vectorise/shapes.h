// How each value differs between the lanes of a gang that take part in working it out.
#pragma once

#include "vectorise/arithmetic.h"
#include "vectorise/divergence.h"

namespace kernport::vectorise {

struct GangKind {
  unsigned width;
  bool is_whole;  // All of its lanes have a thread.
  // It starts at a multiple of its width, and so, if it is whole, does the next block. Otherwise
  // the runtime cuts gangs from runs, which end wherever `Shapes::splits` need them to.
  bool is_aligned;
};

struct LaneShape {
  // From one lane to the next: 0 for a uniform value, and nothing for a varying one.
  Slope stride;
  unsigned zeros = 0;  // How many of the low bits are known to be 0 in lane 0.

  bool is_uniform() const { return stride == 0; }
  bool is_linear() const { return stride && *stride != 0; }
  bool is_varying() const { return !stride; }
  bool operator==(const LaneShape&) const = default;
};

class Shapes {
 public:
  Shapes(const ThreadCode& thread_code, GangKind gang_kind);

  LaneShape operator[](const llvm::Value* value) const;
  const Divergence& divergence() const { return *divergence_; }
  // Whether it follows from the indices and arguments alone, and can be worked out at any time.
  bool is_early(const llvm::Value* value) const;
  // The instructions whose shape holds only within a run.
  llvm::SmallVector<const llvm::Instruction*> splits() const;

  const ThreadCode& code;
  const GangKind kind;

 private:
  void find_candidates();
  bool update(const llvm::Instruction& instruction);
  LaneShape of_phi(const llvm::PHINode& phi) const;
  LaneShape of_call(const llvm::CallInst& call) const;
  LaneShape of_operation(const llvm::Instruction& instruction) const;
  LaneShape if_aligned(const llvm::Instruction& instruction) const;
  LaneShape if_split(const llvm::Instruction& instruction) const;

  llvm::DenseMap<const llvm::Value*, LaneShape> shapes_;
  llvm::DenseSet<const llvm::Value*> early_, candidates_;
  std::optional<Divergence> divergence_;
};

// A shift or mask by a constant as the division that it is, with a divisor of 2 to this power.
struct BitDivision {
  enum { quotient, remainder, rounded } result;
  unsigned power;
};
std::optional<BitDivision> as_bit_division(const llvm::Instruction& instruction);

}  // namespace kernport::vectorise
