#include "vectorise/cost.h"

#include <llvm/Analysis/BlockFrequencyInfo.h>
#include <llvm/Analysis/BranchProbabilityInfo.h>
#include <llvm/IR/IntrinsicInst.h>

#include "vectorise/accesses.h"
#include "vectorise/legalise.h"
#include "vectorise/primitives.h"

namespace kernport::vectorise {

using namespace llvm;

namespace {

constexpr double lanes = 8;

unsigned registers_of(const Value& value) { return bits_of(value) > 32 ? 2 : 1; }

bool is_library_call(const Instruction& instruction) {
  const auto* call = dyn_cast<CallInst>(&instruction);
  return call && call->getType()->isFloatingPointTy() &&
         !is_contained<std::initializer_list<StringRef>>(
             {"", "ceil", "copysign", "fabs", "floor", "fma", "fmax", "fmin", "multiply_add",
              "rint", "round", "sqrt", "trunc"},
             math_function_of(*call));
}

bool is_called_by_lanes(const Instruction& instruction) {
  return is_opaque_call(instruction) || instruction.getOpcode() == Instruction::FRem;
}

double scalar_cost(const Instruction& instruction) {
  const auto* call = dyn_cast<CallInst>(&instruction);
  if (isa<PHINode, GetElementPtrInst, AllocaInst, BitCastInst, ZExtInst, SExtInst, TruncInst>(
          instruction) ||
      index_of(&instruction) || primitive_of(&instruction) == Primitive::only_lane ||
      argument_offset(instruction))
    return 0;
  if (is_library_call(instruction)) return 40;
  if (!atomic_of(&instruction).empty() && is_in_shared_memory(address_of(instruction))) return 3;
  if (is_called_by_lanes(instruction)) return 20;
  if (instruction.getOpcode() == Instruction::FDiv || (call && math_function_of(*call) == "sqrt"))
    return 10;
  if (as_division(instruction)) return isa<Constant>(instruction.getOperand(1)) ? 4 : 16;
  return 1;
}

// A loop that only loses lanes has all of them in most rounds.
bool is_masked(const Shapes& shapes, const BasicBlock& block) {
  const unsigned owner = shapes.divergence().mask_owner[shapes.code.place.at(&block)];
  return owner != 0 && !shapes.code.loops.isLoopHeader(shapes.code.order[owner]);
}

bool has_one_lane(const ThreadCode& code, const BasicBlock& block) {
  for (const DomTreeNode* node = code.dominators.getNode(&block); node; node = node->getIDom())
    if (primitive_of(&node->getBlock()->front()) == Primitive::only_lane) return true;
  return false;
}

double access_cost(const Accesses& accesses, const Instruction& access, bool is_masked) {
  const unsigned bytes = accessed_bytes(access);
  const double registers = bytes > 4 ? 2 : 1;
  const Access& how = accesses[access];
  if (how.hope) return 6 + 2 * registers;
  // Only a whole gang is spared a loop over its lanes.
  if (is_masked && how.kind == Access::Kind::strided) return 28;
  if (how.record) {
    const auto size = static_cast<double>(how.stride) / bytes;
    const bool is_carrier = how.record->carrier == &access;
    return how.record->is_dense ? registers * (size - 1 + (is_carrier ? size : 0))
           : is_carrier         ? 18
                                : 2;
  }
  switch (how.kind) {
    case Access::Kind::uniform: return 1;
    case Access::Kind::consecutive: return registers;
    case Access::Kind::strided: return isa<StoreInst>(access) ? 16 : 12;
    default: return isa<StoreInst>(access) ? 28 : bytes < 4 ? 44 : 18 + 2 * registers;
  }
}

double vector_cost(const Shapes& shapes, const Accesses& accesses, const Instruction& instruction) {
  const double one = scalar_cost(instruction);
  if (isa<LoadInst, StoreInst>(instruction))
    return one == 0
               ? 0
               : access_cost(accesses, instruction, is_masked(shapes, *instruction.getParent()));
  if (is_added_together(shapes, instruction)) return one + 3 * lanes;
  if (shapes.code.tallies.additions.contains(&instruction)) return 6 * lanes;
  if (is_called_by_lanes(instruction) &&
      (instruction.getType()->isVoidTy() || shapes[&instruction].is_varying()))
    return lanes * (one + 3);
  if (const auto* branch = dyn_cast<BranchInst>(&instruction))
    return shapes.divergence().parting.contains(branch->getParent()) ? 5 : 1;
  if (instruction.getType()->isVoidTy() || !shapes[&instruction].is_varying()) return one;
  const unsigned registers = isa<CmpInst>(instruction) ? registers_of(*instruction.getOperand(0))
                                                       : registers_of(instruction);
  if (isa<PHINode>(instruction))
    return shapes.divergence().joins.contains(shapes.code.place.at(instruction.getParent()))
               ? 3 * registers
               : 0;
  const bool is_long = bits_of(instruction) > 32 && instruction.getType()->isIntegerTy();
  if (as_division(instruction)) return is_long ? lanes * (one + 3) : 2 * one;
  if (is_long && instruction.getOpcode() == Instruction::Mul) return 12;
  if (isa<CastInst>(instruction) && !isa<BitCastInst>(instruction)) {
    const Value& from = *instruction.getOperand(0);
    const bool is_from_long = bits_of(from) > 32 && from.getType()->isIntegerTy();
    if (instruction.getType()->isFloatingPointTy() ? is_from_long
                                                   : is_long && from.getType()->isFloatingPointTy())
      return 3 * lanes;
    return registers_of(from) == registers ? 1 : 2;
  }
  return one * registers;
}

// Whether neighbouring lanes are as likely to disagree as any others.
bool depends_on_data(const Shapes& shapes, const Value* condition, int depth = 4) {
  const auto* test = dyn_cast<Instruction>(condition);
  if (!shapes[condition].is_varying()) return false;
  if (depth == 0 || !isa<CmpInst, BinaryOperator, CastInst, SelectInst, MinMaxIntrinsic>(test))
    return true;
  return any_of(test->operand_values(),
                [&](const Value* one) { return depends_on_data(shapes, one, depth - 1); });
}

// For each block, how many times as often a gang runs it as any one of its threads would.
std::vector<double> find_repeats(const Shapes& shapes) {
  const ThreadCode& code = shapes.code;
  const Divergence& divergence = shapes.divergence();
  const auto parts_by_data = [&](const BasicBlock* block) {
    return divergence.parting.contains(block) &&
           depends_on_data(shapes, cast<BranchInst>(block->getTerminator())->getCondition());
  };
  std::vector<double> repeats(code.order.size(), 1);
  for (const auto [place, block] : drop_begin(enumerate(code.order))) {
    const BasicBlock* above = code.dominators.getNode(block)->getIDom()->getBlock();
    if (divergence.mask_owner[place] != place) {
      repeats[place] = repeats[divergence.mask_owner[place]];
      continue;
    }
    SmallVector<BasicBlock*> exits;
    if (code.loops.isLoopHeader(block)) code.loops.getLoopFor(block)->getExitingBlocks(exits);
    const double factor = any_of(exits, parts_by_data) ? 1.6 : parts_by_data(above) ? 2 : 1;
    repeats[place] = std::min(lanes, repeats[code.place.at(above)] * factor);
  }
  return repeats;
}

// The most that the values of these blocks need at once. Most addresses never become vectors.
unsigned registers_in(const Shapes& shapes, ArrayRef<const BasicBlock*> blocks) {
  const auto is_vector = [&](const Value* value) {
    return !value->getType()->isVoidTy() && !value->getType()->isPointerTy() &&
           shapes[value].is_varying() && !extended_index(*value) &&
           !all_of(value->users(), IsaPred<GetElementPtrInst>);
  };
  SmallPtrSet<const Value*, 32> live;
  for (const BasicBlock* block : blocks)
    for (const Instruction& instruction : *block)
      for (const Value* operand : instruction.operand_values())
        if (const auto* source = dyn_cast<Instruction>(operand);
            source && is_vector(source) &&
            (is_contained(blocks, source->getParent())
                 ? isa<PHINode>(instruction) && block == blocks.front()
                 : !isa<PHINode>(instruction)))
          live.insert(source);
  unsigned most = 0;
  for (const BasicBlock* block : reverse(blocks))
    for (const Instruction& instruction : reverse(*block)) {
      unsigned registers = 0;
      for (const Value* value : live) registers += registers_of(*value);
      most = std::max(most, registers);
      live.erase(&instruction);
      if (isa<PHINode>(instruction)) continue;
      for (const Value* operand : instruction.operand_values())
        if (isa<Instruction>(operand) && is_vector(operand)) live.insert(operand);
    }
  return most;
}

}  // namespace

Cost estimate(const Shapes& shapes) {
  const ThreadCode& code = shapes.code;
  const BranchProbabilityInfo probabilities(code.function, code.loops);
  const BlockFrequencyInfo frequencies(code.function, probabilities, code.loops);
  const std::vector<double> repeats = find_repeats(shapes);
  const Accesses accesses(shapes);
  Cost cost;
  double busy = 0, gathering = 0, hottest = 0;
  const Loop* hottest_loop = nullptr;
  for (const auto [place, block] : enumerate(code.order)) {
    const double frequency = static_cast<double>(frequencies.getBlockFreq(block).getFrequency()) /
                             static_cast<double>(frequencies.getEntryFreq().getFrequency());
    const double threads = has_one_lane(code, *block) ? 1 : lanes;
    double in_block = 0;
    for (const Instruction& instruction : *block) {
      const double in_lanes = frequency * vector_cost(shapes, accesses, instruction);
      cost.scalar += frequency * threads * scalar_cost(instruction);
      in_block += in_lanes;
      if (isa<LoadInst, StoreInst>(instruction) &&
          accesses[instruction].usual_kind() >= Access::Kind::strided)
        gathering += in_lanes;
      if (!atomic_of(&instruction).empty()) gathering += in_lanes;
      const Value* value = isa<StoreInst>(instruction) ? instruction.getOperand(0) : &instruction;
      if (!value->getType()->isVoidTy() && !value->getType()->isPointerTy() &&
          shapes[value].is_varying())
        cost.size += registers_of(*value);
    }
    busy += in_block;
    cost.vector += repeats[place] * in_block;
    if (in_block > hottest)
      std::tie(hottest, hottest_loop) = std::pair(in_block, code.loops.getLoopFor(block));
  }
  ArrayRef<const BasicBlock*> blocks = code.order;
  if (hottest_loop)
    blocks = blocks.slice(code.place.at(hottest_loop->getHeader()), hottest_loop->getNumBlocks());
  cost.registers = registers_in(shapes, blocks);
  cost.lanes_idle = cost.vector > 1.8 * busy;
  cost.gathers = gathering / std::max(busy, 1.0);
  return cost;
}

}  // namespace kernport::vectorise
