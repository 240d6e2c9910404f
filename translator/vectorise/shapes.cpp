#include "vectorise/shapes.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/PatternMatch.h>

#include "vectorise/legalise.h"
#include "vectorise/primitives.h"

namespace kernport::vectorise {

using namespace llvm;

namespace {

constexpr LaneShape varying_shape, uniform_shape{0};
// A run that a constant divisor ends must have this many threads.
constexpr uint64_t shortest_run = 8;

LaneShape joined(LaneShape one, LaneShape other) {
  return one.stride && one.stride == other.stride
             ? LaneShape{one.stride, std::min(one.zeros, other.zeros)}
             : varying_shape;
}

auto inputs_of(const Instruction& instruction) {
  const auto* call = dyn_cast<CallInst>(&instruction);
  return call ? call->args() : instruction.operands();
}

bool can_be_early(const Instruction& instruction) {
  if (const auto* load = dyn_cast<LoadInst>(&instruction)) {
    const auto* variable = dyn_cast<GlobalVariable>(getUnderlyingObject(load->getPointerOperand()));
    return variable && variable->isConstant() && isa<Constant>(load->getPointerOperand()) &&
           isSafeToSpeculativelyExecute(load);
  }
  if (isa<CallInst>(instruction))
    return index_of(&instruction) || as_division(instruction) || isa<MinMaxIntrinsic>(instruction);
  return isa<BinaryOperator, CastInst, CmpInst, SelectInst, GetElementPtrInst>(instruction);
}

}  // namespace

std::optional<BitDivision> as_bit_division(const Instruction& instruction) {
  const auto* constant =
      isa<BinaryOperator>(instruction) ? dyn_cast<ConstantInt>(instruction.getOperand(1)) : nullptr;
  if (!constant) return std::nullopt;
  const APInt& bits = constant->getValue();
  if (isa<LShrOperator, AShrOperator>(instruction) && bits.ult(bits.getBitWidth()))
    return BitDivision{BitDivision::quotient, static_cast<unsigned>(bits.getZExtValue())};
  if (instruction.getOpcode() != Instruction::And || bits.isZero() || bits.isAllOnes())
    return std::nullopt;
  return bits[0] ? BitDivision{BitDivision::remainder, bits.countr_one()}
                 : BitDivision{BitDivision::rounded, bits.countr_zero()};
}

Shapes::Shapes(const ThreadCode& thread_code, GangKind gang_kind)
    : code(thread_code), kind(gang_kind) {
  if (!kind.is_aligned) find_candidates();
  // Every value starts as uniform as it could be, and every branch too.
  DenseSet<const BasicBlock*> parting;
  do {
    divergence_.emplace(code, parting);
    for (bool has_changed = true; std::exchange(has_changed, false);)
      for (const BasicBlock* block : code.order)
        for (const Instruction& instruction : *block) has_changed |= update(instruction);
    for (const BasicBlock* block : code.order)
      if (const auto* branch = dyn_cast<BranchInst>(block->getTerminator());
          branch && branch->isConditional() && (*this)[branch->getCondition()].is_varying())
        parting.insert(block);
  } while (parting.size() != divergence_->parting.size());
}

LaneShape Shapes::operator[](const Value* value) const {
  if (const auto* number = dyn_cast<ConstantInt>(value))
    return {0, number->getValue().countr_zero()};
  return isa<Instruction>(value) ? shapes_.lookup(value) : uniform_shape;
}

bool Shapes::is_early(const Value* value) const {
  return isa<Constant>(value) || early_.contains(value);
}

// Short runs waste lanes, so a run ends only for the sake of an address, or of a test that ends
// threads. Any other test is cheaper as a mask.
void Shapes::find_candidates() {
  SetVector<const Value*> wanted;
  for (const BasicBlock* block : code.order)
    for (const Instruction& instruction : *block) {
      if (can_be_early(instruction) &&
          all_of(inputs_of(instruction), [&](const Use& input) { return is_early(input); }))
        early_.insert(&instruction);
      if (const Value* address = getLoadStorePointerOperand(&instruction)) wanted.insert(address);
      if (const auto* branch = dyn_cast<BranchInst>(&instruction);
          branch && branch->isConditional() &&
          any_of(branch->successors(), [&](auto* next) { return code.is_end(next); }))
        wanted.insert(branch->getCondition());
    }
  for (size_t i = 0; i < wanted.size(); ++i) {
    const auto* instruction = dyn_cast<Instruction>(wanted[i]);
    if (!instruction || isa<LoadInst>(instruction)) continue;
    if (early_.contains(instruction)) candidates_.insert(instruction);
    for (const Value* input : inputs_of(*instruction)) wanted.insert(input);
  }
}

bool Shapes::update(const Instruction& instruction) {
  if (instruction.getType()->isVoidTy()) return false;
  LaneShape shape = of_operation(instruction);
  if (shape.is_varying()) shape = kind.is_aligned ? if_aligned(instruction) : if_split(instruction);
  const auto [known, is_new] = shapes_.try_emplace(&instruction, shape);
  shape = joined(shape, known->second);
  return std::exchange(known->second, shape) != shape || is_new;
}

SmallVector<const Instruction*> Shapes::splits() const {
  SmallVector<const Instruction*> found;
  for (const BasicBlock* block : code.order)
    for (const Instruction& instruction : *block)
      if (candidates_.contains(&instruction) && !(*this)[&instruction].is_varying() &&
          of_operation(instruction).is_varying())
        found.push_back(&instruction);
  return found;
}

LaneShape Shapes::of_phi(const PHINode& phi) const {
  if (divergence_->joins.contains(code.place.at(phi.getParent()))) return varying_shape;
  std::optional<LaneShape> all;
  for (const Value* input : phi.incoming_values())
    if (!isa<UndefValue>(input) && (!isa<Instruction>(input) || shapes_.contains(input)))
      all = joined(all.value_or((*this)[input]), (*this)[input]);
  return all.value_or(uniform_shape);
}

LaneShape Shapes::of_call(const CallInst& call) const {
  const unsigned aligned = kind.is_aligned ? Log2_32(kind.width) : 0;
  if (const auto index = index_of(&call))
    return *index == Index::x
               ? LaneShape{1, aligned}
               : LaneShape{0, *index == Index::size_x && kind.is_whole ? aligned : 0};
  switch (primitive_of(&call)) {
    case Primitive::lane: return code.has_warp_operations ? LaneShape{1, 32} : varying_shape;
    case Primitive::only_lane:
    case Primitive::ballot:
    case Primitive::counted: return uniform_shape;
    case Primitive::shuffle:
      return (*this)[call.getArgOperand(3)].is_uniform() ? uniform_shape : varying_shape;
    default: break;
  }
  const bool is_pure = call.doesNotAccessMemory() || !math_function_of(call).empty();
  return is_pure && all_of(call.args(), [&](const Use& one) { return (*this)[one].is_uniform(); })
             ? uniform_shape
             : varying_shape;
}

LaneShape Shapes::of_operation(const Instruction& instruction) const {
  if (const auto* phi = dyn_cast<PHINode>(&instruction)) return of_phi(*phi);
  if (const auto* call = dyn_cast<CallInst>(&instruction)) return of_call(*call);
  if (const auto* array = dyn_cast<AllocaInst>(&instruction)) {
    const PrivateArray layout = code.arrays.lookup(array);
    return {layout.element_bytes != 0 ? 0 : layout.bytes};
  }
  if (code.interleaved_array(instruction)) return varying_shape;
  if (const auto* choice = dyn_cast<SelectInst>(&instruction))
    return (*this)[choice->getCondition()].is_uniform()
               ? joined((*this)[choice->getTrueValue()], (*this)[choice->getFalseValue()])
               : varying_shape;
  if (const SmallVector<Term, 2> terms = terms_of(instruction); !terms.empty()) {
    uint64_t stride = 0;
    unsigned zeros = instruction.getOpcode() == Instruction::Xor ? 0 : bits_of(instruction);
    for (const Term& term : terms) {
      const LaneShape part = (*this)[term.value];
      if (part.is_varying()) return varying_shape;
      stride += wrapped_product(*part.stride, term.factor);
      zeros =
          std::min<unsigned>(zeros, part.zeros + countr_zero(static_cast<uint64_t>(term.factor)));
    }
    return {SignExtend64(stride, bits_of(instruction)), zeros};
  }
  // No flag counts, since it may hold only in the lanes that take part.
  if (const Value* index = extended_index(instruction);
      index && (*this)[index].is_linear() && isInt<16>(*(*this)[index].stride) &&
      isKnownNonNegative(index, SimplifyQuery(instruction.getDataLayout(), nullptr, nullptr,
                                              nullptr, nullptr, false)))
    return (*this)[index];
  if (!all_of(instruction.operand_values(), [&](auto* one) { return (*this)[one].is_uniform(); }))
    return varying_shape;
  const unsigned first = (*this)[instruction.getOperand(0)].zeros;
  if (instruction.getOpcode() == Instruction::Mul)
    return {0, std::min(first + (*this)[instruction.getOperand(1)].zeros, bits_of(instruction))};
  return {0, isa<SExtInst, ZExtInst, ShlOperator>(instruction) ? first : 0};
}

// The lanes of an aligned value differ in their low bits alone.
LaneShape Shapes::if_aligned(const Instruction& instruction) const {
  if (isa<PHINode, LoadInst, AllocaInst>(instruction) || inputs_of(instruction).empty())
    return varying_shape;
  const unsigned low = Log2_32(kind.width);
  const Value* first = instruction.getOperand(0);
  const LaneShape value = (*this)[first];
  if (extended_index(instruction) && value.stride > 0 &&
      value.zeros >= low + Log2_64_Ceil(*value.stride))
    return value;
  if (value.stride != 1 || value.zeros < low) return varying_shape;
  if (const auto division = as_bit_division(instruction); division && division->power >= low)
    return division->result == BitDivision::remainder
               ? value
               : LaneShape{0, division->result == BitDivision::rounded ? division->power : 0};
  if (size(inputs_of(instruction)) != 2) return varying_shape;
  const Value* second = instruction.getOperand(1);
  const auto is_multiple = [&](const Value* one) {
    return (*this)[one].is_uniform() && (*this)[one].zeros >= low;
  };
  if (const auto* test = dyn_cast<ICmpInst>(&instruction)) {
    const auto* constant = dyn_cast<ConstantInt>(second);
    const bool is_edge =
        ICmpInst::isLT(test->getPredicate()) || ICmpInst::isGE(test->getPredicate())
            ? is_multiple(second)
            : !test->isEquality() && constant && constant->getValue().countr_one() >= low;
    return is_edge ? uniform_shape : varying_shape;
  }
  const std::optional<Division> division = as_division(instruction);
  if (!is_multiple(second) ||
      (division && division->is_signed && !isKnownNonNegative(first, instruction.getDataLayout())))
    return varying_shape;
  if (division) return division->is_remainder ? LaneShape{1, low} : uniform_shape;
  return is_contained({Instruction::Or, Instruction::Xor}, instruction.getOpcode())
             ? LaneShape{1, low}
             : varying_shape;
}

LaneShape Shapes::if_split(const Instruction& instruction) const {
  if (!candidates_.contains(&instruction) || isa<LoadInst>(instruction)) return varying_shape;
  SmallVector<LaneShape, 3> inputs;
  for (const Value* input : inputs_of(instruction)) inputs.push_back((*this)[input]);
  if (any_of(inputs, std::mem_fn(&LaneShape::is_varying)) ||
      count_if(inputs, std::mem_fn(&LaneShape::is_linear)) != 1)
    return varying_shape;
  const LaneShape linear{find_if(inputs, std::mem_fn(&LaneShape::is_linear))->stride};
  if (AbsoluteValue(*linear.stride) > 0xffff) return varying_shape;
  if (extended_index(instruction) || isa<MinMaxIntrinsic>(instruction)) return linear;
  if (isa<ICmpInst>(instruction)) return uniform_shape;
  // The uniform arm is a run for each thread, so it must be the case at an edge.
  if (const auto* choice = dyn_cast<SelectInst>(&instruction)) {
    const auto* test = dyn_cast<ICmpInst>(choice->getCondition());
    return test && of_operation(*test).is_varying() ? linear : varying_shape;
  }
  if (!inputs[0].is_linear()) return varying_shape;
  const uint64_t least_divisor = shortest_run * AbsoluteValue(*linear.stride);
  if (const auto division = as_bit_division(instruction);
      division && uint64_t{1} << division->power >= least_divisor)
    return division->result == BitDivision::remainder ? linear : uniform_shape;
  const std::optional<Division> division = as_division(instruction);
  const auto* divisor = division ? dyn_cast<ConstantInt>(instruction.getOperand(1)) : nullptr;
  if (!division || (divisor && divisor->getValue().slt(least_divisor))) return varying_shape;
  return division->is_remainder ? linear : uniform_shape;
}

}  // namespace kernport::vectorise
