#include "vectorise/idle_gangs.h"

#include <fmt/format.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Analysis/ValueTracking.h>

#include "vectorise/primitives.h"

namespace kernport::vectorise {

using namespace llvm;
using fmt::format;

namespace {

bool is_seen_by_others(const Instruction& instruction) {
  const Primitive primitive = primitive_of(&instruction);
  if (is_wait(primitive)) return primitive == Primitive::vote;
  const auto* store = dyn_cast<StoreInst>(&instruction);
  return instruction.mayHaveSideEffects() &&
         !(store && isa<AllocaInst>(getUnderlyingObject(store->getPointerOperand())));
}

class IdleTest {
 public:
  IdleTest(ValueWriter& values, const BasicBlock& barrier)
      : values_(values), code_(values.shapes.code), barrier_(barrier) {
    later_.insert_range(successors(&barrier));
    for (size_t i = 0; i < later_.size(); ++i) later_.insert_range(successors(later_[i]));
  }

  std::string text() {
    SetVector<std::string, std::vector<std::string>, std::set<std::string>> hopeful;
    for (const BasicBlock* block : later_) {
      if (none_of(*block, is_seen_by_others)) continue;
      const std::string lanes = lanes_that_may_reach(*block);
      if (lanes.empty()) return {};
      hopeful.insert(lanes);
    }
    return hopeful.empty() ? "" : format("({}) == 0", join(hopeful, " | "));
  }

 private:
  // It has its last value already.
  bool is_final(const Value* value) const {
    const auto* instruction = dyn_cast<Instruction>(value);
    return !instruction || ValueWriter::is_spelled_in_place(*instruction) ||
           (!later_.contains(instruction->getParent()) &&
            code_.dominators.dominates(instruction->getParent(), &barrier_));
  }

  std::string lanes_that_may_reach(const BasicBlock& block) {
    for (const DomTreeNode* node = code_.dominators.getNode(&block);
         node && later_.contains(node->getBlock()); node = node->getIDom()) {
      const BasicBlock* before = node->getBlock()->getSinglePredecessor();
      const auto* branch = before ? dyn_cast<BranchInst>(before->getTerminator()) : nullptr;
      // A gang that is past the test would not meet it again on its way to the block.
      if (!branch || !branch->isConditional() ||
          code_.dominators.dominates(node->getBlock(), &barrier_))
        continue;
      if (std::string lanes = lanes_that_may_pass(
              *branch->getCondition(), branch->getSuccessor(0) == node->getBlock(), *before);
          !lanes.empty())
        return lanes;
    }
    return {};
  }

  std::string lanes_that_may_pass(const Value& condition, bool wanted, const BasicBlock& tester) {
    if (!values_.shapes[&condition].is_varying() && !isa<ICmpInst>(condition)) return {};
    const auto* operation = dyn_cast<Instruction>(&condition);
    if (operation && operation->getOpcode() == (wanted ? Instruction::And : Instruction::Or))
      for (const Value* part : operation->operand_values())
        if (std::string lanes = lanes_that_may_pass(*part, wanted, tester); !lanes.empty())
          return lanes;
    const auto* test = dyn_cast<ICmpInst>(&condition);
    if (!test) return {};
    const Value *index = test->getOperand(0), *bound = test->getOperand(1);
    CmpInst::Predicate predicate = wanted ? test->getPredicate() : test->getInversePredicate();
    if (values_.shapes[index].is_uniform()) {
      std::swap(index, bound);
      predicate = CmpInst::getSwappedPredicate(predicate);
    }
    if (values_.shapes[index].stride != 1 || !is_final(index) ||
        !values_.shapes[bound].is_uniform())
      return {};
    if (predicate == CmpInst::ICMP_EQ)
      return is_final(bound)
                 ? format("lanes_equal<N>({}, {})", values_.scalar(index), values_.scalar(bound))
                 : "";
    const std::string most =
        ICmpInst::isLT(predicate) ? upper_limit(*bound, test->isSigned(), tester) : "";
    if (most.empty()) return {};
    return format("lanes_below<N>({}, {})",
                  test->isSigned() ? ValueWriter::as_signed(index, values_.scalar(index))
                                   : values_.scalar(index),
                  most);
  }

  // The number that a value is divided by, if it is.
  static std::optional<uint64_t> divisor_of(const Value& value, bool is_signed) {
    const auto* operation = dyn_cast<BinaryOperator>(&value);
    const auto* constant = operation ? dyn_cast<ConstantInt>(operation->getOperand(1)) : nullptr;
    if (!constant || !constant->getValue().isStrictlyPositive() || constant->getValue().uge(31))
      return std::nullopt;
    const unsigned opcode = operation->getOpcode();
    const bool is_shift = opcode == Instruction::LShr || opcode == Instruction::AShr;
    if (!is_shift && opcode != Instruction::UDiv && opcode != Instruction::SDiv)
      return std::nullopt;
    if (!is_signed && (opcode == Instruction::AShr || opcode == Instruction::SDiv))
      return std::nullopt;
    return is_shift ? uint64_t{1} << constant->getZExtValue() : constant->getZExtValue();
  }

  // No value that the tester is still to see is higher. Empty if that is not known.
  std::string upper_limit(const Value& bound, bool is_signed, const BasicBlock& tester) {
    // As unsigned, a negative number is above all that dividing makes of it.
    std::string most = unsigned_limit(bound, is_signed, tester);
    if (most.empty() || !is_signed) return most;
    return ValueWriter::as_signed(
        &bound, format("gang::min<u{0}>({1}, u{0}(-1) / 2)", bits_of(bound), most));
  }

  std::string unsigned_limit(const Value& bound, bool is_signed, const BasicBlock& tester) {
    if (is_final(&bound)) return values_.scalar(&bound);
    if (const auto divisor = divisor_of(bound, is_signed)) {
      const std::string most =
          unsigned_limit(*cast<Instruction>(bound).getOperand(0), is_signed, tester);
      return most.empty() ? "" : format("{} / {}", most, *divisor);
    }
    const auto* phi = dyn_cast<PHINode>(&bound);
    const Loop* loop = phi && code_.loops.isLoopHeader(phi->getParent())
                           ? code_.loops.getLoopFor(phi->getParent())
                           : nullptr;
    const Value* next = loop ? phi->getIncomingValueForBlock(loop->getLoopLatch()) : nullptr;
    const auto divisor = next ? divisor_of(*next, is_signed) : std::nullopt;
    if (!divisor || cast<Instruction>(next)->getOperand(0) != phi || !loop->getLoopPreheader())
      return {};
    if (later_.contains(loop->getLoopPreheader()))
      return loop->contains(&barrier_)
                 ? ""
                 : unsigned_limit(*phi->getIncomingValueForBlock(loop->getLoopPreheader()),
                                  is_signed, tester);
    const bool is_next_round = code_.loops.getLoopFor(&barrier_) == loop &&
                               code_.place.at(&tester) <= code_.place.at(&barrier_);
    return is_next_round ? format("{} / {}", values_.scalar(phi), *divisor) : values_.scalar(phi);
  }

  ValueWriter& values_;
  const ThreadCode& code_;
  const BasicBlock& barrier_;
  SetVector<const BasicBlock*> later_;
};

}  // namespace

std::string spell_idle_test(ValueWriter& values, const BasicBlock& barrier) {
  return IdleTest(values, barrier).text();
}

}  // namespace kernport::vectorise
