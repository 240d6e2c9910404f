#include "vectorise/arithmetic.h"

#include <llvm/IR/PatternMatch.h>

namespace kernport::vectorise {

using namespace llvm;

namespace {

Slope slope_within(const Value& value, function_ref<Slope(const Value&)> of_leaf, int& budget) {
  if (const Slope known = of_leaf(value)) return known;
  if (--budget < 0) return std::nullopt;
  if (const Value* index = extended_index(value)) return slope_within(*index, of_leaf, budget);
  const SmallVector<Term, 2> terms = terms_of(value);
  uint64_t sum = 0;
  for (const Term& term : terms) {
    const Slope part = slope_within(*term.value, of_leaf, budget);
    if (!part) return std::nullopt;
    sum += wrapped_product(*part, term.factor);
  }
  return terms.empty() ? Slope() : SignExtend64(sum, bits_of(value));
}

}  // namespace

unsigned bits_of(const Value& value) {
  return value.getType()->isPointerTy() ? 64 : value.getType()->getScalarSizeInBits();
}

int64_t wrapped_product(int64_t one, int64_t other, unsigned bits) {
  return SignExtend64(static_cast<uint64_t>(one) * static_cast<uint64_t>(other), bits);
}

SmallVector<Term, 2> terms_of(const Value& value) {
  using namespace PatternMatch;
  const auto* instruction = dyn_cast<Instruction>(&value);
  const auto is_word = [](const Value& one) {
    return one.getType()->isIntOrPtrTy() && (bits_of(one) == 32 || bits_of(one) == 64);
  };
  if (!instruction || !is_word(value)) return {};
  Value* sum = const_cast<Instruction*>(instruction);
  Value *first = nullptr, *second = nullptr;
  const APInt* constant = nullptr;
  if (isa<GetElementPtrInst>(sum))
    return {{instruction->getOperand(0), 1}, {instruction->getOperand(1), 1}};
  if (match(sum, m_AddLike(m_Value(first), m_Value(second)))) return {{first, 1}, {second, 1}};
  if (match(sum, m_Sub(m_Value(first), m_Value(second)))) return {{first, 1}, {second, -1}};
  if (match(sum, m_Not(m_Value(first)))) return {{first, -1}};
  if (match(sum, m_c_Mul(m_Value(first), m_APInt(constant))))
    return {{first, constant->getSExtValue()}};
  if (match(sum, m_Shl(m_Value(first), m_APInt(constant))) && constant->ult(31))
    return {{first, int64_t{1} << constant->getZExtValue()}};
  if (isa<TruncInst, PtrToIntInst, IntToPtrInst>(sum) && is_word(*instruction->getOperand(0)) &&
      bits_of(*instruction->getOperand(0)) >= bits_of(value))
    return {{instruction->getOperand(0), 1}};
  return {};
}

const Value* extended_index(const Value& value) {
  if (!isa<SExtInst, ZExtInst>(value) || bits_of(value) != 64) return nullptr;
  const Value* index = cast<CastInst>(value).getOperand(0);
  return bits_of(*index) == 32 ? index : nullptr;
}

Slope slope_of(const Value& value, function_ref<Slope(const Value&)> of_leaf) {
  int most_sums = 24;
  return slope_within(value, of_leaf, most_sums);
}

}  // namespace kernport::vectorise
