#include "vectorise/values.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/PatternMatch.h>

#include "vectorise/legalise.h"
#include "vectorise/primitives.h"

namespace kernport::vectorise {

using namespace llvm;
using fmt::format;

namespace {

unsigned word_bits(const Value& value) { return bits_of(value) > 32 ? 64 : 32; }

std::string literal(uint64_t number, unsigned bits) {
  return format(fmt::runtime(number < 0x10000 ? "{}U{}" : "{:#x}U{}"), number,
                bits > 32 ? "LL" : "");
}

// Clears the bits that the value's type lacks.
std::string trimmed(const Value& value, const std::string& text) {
  const unsigned bits = bits_of(value);
  return bits == word_bits(value)
             ? text
             : format("({}) & {}", text, literal(maskTrailingOnes<uint64_t>(bits), bits));
}

std::string as_unsigned(const Value& value, const std::string& text) {
  return trimmed(value, format("as<u{}>({})", word_bits(value), text));
}

std::string floating_literal(const ConstantFP& number) {
  const APFloat& value = number.getValueAPF();
  const unsigned bits = bits_of(number);
  if (!value.isFinite())
    return format("as<f{}>({})", bits, literal(value.bitcastToAPInt().getZExtValue(), bits));
  std::string text =
      bits == 32 ? format("{}", value.convertToFloat()) : format("{}", value.convertToDouble());
  if (text.find_first_of(".e") == std::string::npos) text += ".0";
  return format(fmt::runtime(value.isNegative() ? "({}{})" : "{}{}"), text, bits == 32 ? "F" : "");
}

const char* operator_of(unsigned opcode) {
  switch (opcode) {
    case Instruction::Sub:
    case Instruction::FSub: return "-";
    case Instruction::Mul:
    case Instruction::FMul: return "*";
    case Instruction::FDiv: return "/";
    case Instruction::And: return "&";
    case Instruction::Or: return "|";
    case Instruction::Xor: return "^";
    case Instruction::Shl: return "<<";
    case Instruction::LShr:
    case Instruction::AShr: return ">>";
    default: return "+";
  }
}

const char* operator_of(CmpInst::Predicate predicate) {
  switch (CmpInst::isIntPredicate(predicate) ? ICmpInst::getUnsignedPredicate(predicate)
                                             : predicate) {
    case CmpInst::ICMP_EQ:
    case CmpInst::FCMP_OEQ: return "==";
    case CmpInst::ICMP_NE:
    case CmpInst::FCMP_UNE: return "!=";
    case CmpInst::ICMP_ULT:
    case CmpInst::FCMP_OLT: return "<";
    case CmpInst::ICMP_ULE:
    case CmpInst::FCMP_OLE: return "<=";
    case CmpInst::ICMP_UGT:
    case CmpInst::FCMP_OGT: return ">";
    case CmpInst::ICMP_UGE:
    case CmpInst::FCMP_OGE: return ">=";
    default: return nullptr;
  }
}

std::string floating_comparison(CmpInst::Predicate predicate, const std::string& left,
                                const std::string& right) {
  if (const char* sign = operator_of(predicate)) return format("{} {} {}", left, sign, right);
  if (predicate == CmpInst::FCMP_ONE) return format("({0} < {1}) | ({0} > {1})", left, right);
  if (predicate == CmpInst::FCMP_ORD) return format("({0} == {0}) & ({1} == {1})", left, right);
  if (predicate == CmpInst::FCMP_FALSE) return format("{0} < {0}", left);
  return format("!({})", floating_comparison(CmpInst::getInversePredicate(predicate), left, right));
}

std::string conversion(const CastInst& cast, const std::string& operand) {
  const Value* from = cast.getOperand(0);
  const std::string word = ValueWriter::word_of(cast.getType());
  const unsigned bits = word_bits(cast);
  switch (cast.getOpcode()) {
    case Instruction::BitCast: return format("as<{}>({})", word, operand);
    case Instruction::SExt:
      return as_unsigned(cast,
                         format("convert<i{}>({})", bits, ValueWriter::as_signed(from, operand)));
    case Instruction::FPToUI:
      if (bits_of(cast) == bits) break;
      [[fallthrough]];
    case Instruction::FPToSI: return as_unsigned(cast, format("convert<i{}>({})", bits, operand));
    case Instruction::SIToFP:
      return format("convert<{}>({})", word, ValueWriter::as_signed(from, operand));
    case Instruction::UIToFP:
      if (!cast.hasNonNeg() && bits_of(*from) == word_bits(*from)) break;
      return format("convert<{}>(as<i{}>({}))", word, word_bits(*from), operand);
    default: break;
  }
  const std::string text = word == ValueWriter::word_of(from->getType())
                               ? operand
                               : format("convert<{}>({})", word, operand);
  return bits_of(cast) < bits_of(*from) ? trimmed(cast, text) : text;
}

}  // namespace

unsigned ValueWriter::number(const Value* value) {
  return numbers_.try_emplace(value, numbers_.size()).first->second;
}

bool ValueWriter::is_spelled_in_place(const Instruction& instruction) {
  return isa<AllocaInst>(instruction) || argument_offset(instruction) ||
         is_contained({Primitive::index, Primitive::dynamic_shared}, primitive_of(&instruction));
}

std::string ValueWriter::word_of(const Type* type) {
  if (type->isIntegerTy(1)) return "bool";
  return format("{}{}", type->isFloatingPointTy() ? 'f' : 'u',
                type->isPointerTy() || type->getScalarSizeInBits() > 32 ? 64 : 32);
}

std::string ValueWriter::type_of(const Value* value) const {
  if (!shapes[value].is_varying()) return word_of(value->getType());
  if (!value->getType()->isIntegerTy(1)) return format("Lanes<{}, N>", word_of(value->getType()));
  return condition_bits_.contains(value) ? format("Lanes<u{}, N>", condition_bits_.at(value))
                                         : "u32";
}

std::string ValueWriter::constant(const Constant& value) {
  if (const auto* number = dyn_cast<ConstantFP>(&value)) return floating_literal(*number);
  if (const auto* number = dyn_cast<ConstantInt>(&value))
    return bits_of(value) == 1 ? (number->isOne() ? "true" : "false")
                               : literal(number->getZExtValue(), bits_of(value));
  if (const auto* variable = dyn_cast<GlobalVariable>(&value))
    return statics_.address_of(*variable);
  if (!isa<ConstantExpr>(value)) return word_of(value.getType()) + "()";
  APInt offset(64, 0);
  if (const auto* element = dyn_cast<GEPOperator>(&value))
    element->accumulateConstantOffset(shapes.code.function.getDataLayout(), offset);
  return format("({} + {})", scalar(value.getOperand(0)), literal(offset.getZExtValue(), 64));
}

std::string ValueWriter::in_place(const Instruction& instruction) {
  static constexpr const char* indices[] = {"gang.x",        "gang.y",        "gang.z",
                                            "gang.block_x",  "gang.block_y",  "gang.block_z",
                                            "launch.size_x", "launch.size_y", "launch.size_z",
                                            "launch.grid_x", "launch.grid_y", "launch.grid_z"};
  if (const auto index = index_of(&instruction)) return indices[to_underlying(*index)];
  // A pointer into an array whose lanes lie side by side is an offset into one lane's.
  if (const auto* array = dyn_cast<AllocaInst>(&instruction))
    return shapes[array].is_uniform() ? "0ULL"
                                      : format("address_of(frame.array_{})", number(array));
  if (const auto offset = argument_offset(instruction))
    return format("launch.argument<{}{}>({})",
                  instruction.getType()->isFloatingPointTy() ? 'f' : 'u', bits_of(instruction),
                  *offset);
  return "launch.dynamic_shared";
}

std::string ValueWriter::scalar(const Value* value) {
  if (const auto* fixed = dyn_cast<Constant>(value)) return constant(*fixed);
  const auto& instruction = *cast<Instruction>(value);
  return is_spelled_in_place(instruction) ? in_place(instruction) : format("v{}", number(value));
}

std::string ValueWriter::lanes(const Value* value) {
  const LaneShape shape = shapes[value];
  if (shape.is_varying()) return scalar(value);
  return shape.is_uniform() ? format("splat<N>({})", scalar(value))
                            : format("ramp<N>({}, {})", scalar(value), *shape.stride);
}

std::string ValueWriter::either(const Value* value) {
  return shapes[value].is_uniform() ? scalar(value) : lanes(value);
}

std::string ValueWriter::bits(const Value* condition) {
  if (shapes[condition].is_uniform()) return format("({} ? all_bits<N> : 0)", scalar(condition));
  return condition_bits_.contains(condition) ? format("bits_of({})", scalar(condition))
                                             : scalar(condition);
}

std::string ValueWriter::in_lane(const Value* value, StringRef lane) {
  const LaneShape shape = shapes[value];
  if (shape.is_uniform() || (shape.is_linear() && lane.empty())) return scalar(value);
  if (shape.is_linear())
    return format(
        "({} + {} * {})", scalar(value), lane.str(),
        literal(*shape.stride & maskTrailingOnes<uint64_t>(bits_of(*value)), bits_of(*value)));
  const auto operand = [&](const Value* one) { return in_lane(one, lane); };
  return '(' + operation(*cast<Instruction>(value), operand, operand) + ')';
}

std::string ValueWriter::as_signed(const Value* value, const std::string& text) {
  const unsigned word = word_bits(*value), missing = word - bits_of(*value);
  return missing == 0 ? format("as<i{}>({})", word, text)
                      : format("(as<i{0}>({1} << {2}) >> {2})", word, text, missing);
}

std::string ValueWriter::comparison(const CmpInst& test, Spell operand, Spell right_operand) {
  const Value *left = test.getOperand(0), *right = test.getOperand(1);
  if (isa<FCmpInst>(test))
    return floating_comparison(test.getPredicate(), operand(left), operand(right));
  const auto typed = [&](const std::string& text) {
    return test.isSigned() ? as_signed(left, text) : text;
  };
  return format("{} {} {}", typed(operand(left)), operator_of(test.getPredicate()),
                typed(right_operand(right)));
}

std::string ValueWriter::operation(const Instruction& instruction, Spell operand,
                                   Spell right_operand) {
  const Value* first = instruction.getOperand(0);
  if (const auto* cast = dyn_cast<CastInst>(&instruction)) return conversion(*cast, operand(first));
  if (isa<UnaryOperator>(instruction)) return '-' + operand(first);
  if (const auto* test = dyn_cast<CmpInst>(&instruction))
    return comparison(*test, operand, right_operand);
  if (const auto* choice = dyn_cast<SelectInst>(&instruction))
    return format("select({}, {}, {})", scalar(first), operand(choice->getTrueValue()),
                  operand(choice->getFalseValue()));

  const auto* call = dyn_cast<CallInst>(&instruction);
  const std::optional<Division> division = as_division(instruction);
  const auto* extreme = dyn_cast<MinMaxIntrinsic>(&instruction);
  const bool is_signed = division  ? division->is_signed
                         : extreme ? extreme->isSigned()
                                   : isa<AShrOperator>(instruction);
  const auto typed = [&](const std::string& text) {
    return is_signed ? as_signed(first, text) : text;
  };
  const auto result = [&](const std::string& text) {
    return is_signed ? as_unsigned(instruction, text) : text;
  };
  if (call && call->getType()->isFloatingPointTy())
    return format(
        "gang::{}({})", math_function_of(*call).str(),
        join(map_range(call->args(), [&](const Use& one) { return operand(one); }), ", "));
  const unsigned missing = word_bits(instruction) - bits_of(instruction);
  switch (call ? call->getIntrinsicID() : Intrinsic::not_intrinsic) {
    case Intrinsic::ctpop: return format("count_ones({})", operand(first));
    case Intrinsic::ctlz: return format("count_leading_zeros({}) - {}", operand(first), missing);
    case Intrinsic::cttz:
      return format(
          "count_trailing_zeros({} | {})", operand(first),
          literal(missing == 0 ? 0 : uint64_t{1} << bits_of(instruction), word_bits(instruction)));
    default: break;
  }
  const Value* second = instruction.getOperand(1);
  if (const auto* divisor = dyn_cast<ConstantInt>(second);
      division && divisor && divisor->getValue().isStrictlyPositive())
    return result(format("{} {} {}", typed(operand(first)), division->is_remainder ? '%' : '/',
                         typed(right_operand(second))));
  if (division || extreme) {
    const std::string name = extreme                  ? math_function_of(*call).str()
                             : division->is_remainder ? "remainder"
                                                      : "quotient";
    const std::string text =
        format("gang::{}({}, {})", name, typed(operand(first)), typed(operand(second)));
    return is_signed ? result(text) : trimmed(instruction, text);
  }
  std::string right = right_operand(second);
  // A count that is too large gives a value that nothing uses.
  if (instruction.isShift() && !isa<ConstantInt>(second))
    right = typed(format("({} & {})", right, word_bits(instruction) - 1));
  const auto* disjoint = dyn_cast<PossiblyDisjointInst>(&instruction);
  const bool is_sum = disjoint && disjoint->isDisjoint() && bits_of(instruction) > 1;
  const std::string text = format("{} {} {}", typed(operand(first)),
                                  is_sum ? "+" : operator_of(instruction.getOpcode()), right);
  if (is_signed) return result(text);
  return instruction.isBitwiseLogicOp() && !is_sum ? text : trimmed(instruction, text);
}

// Bits from scalar arithmetic, or else empty.
std::string ValueWriter::compared_indices(const ICmpInst& test) {
  const Value *index = test.getOperand(0), *bound = test.getOperand(1);
  CmpInst::Predicate predicate = test.getPredicate();
  if (shapes[index].is_uniform()) {
    std::swap(index, bound);
    predicate = test.getSwappedPredicate();
  }
  if (shapes[index].stride != 1 || !shapes[bound].is_uniform()) return {};
  const auto typed = [&](const Value* one) {
    return test.isSigned() ? as_signed(one, scalar(one)) : scalar(one);
  };
  const std::string equal = format("lanes_equal<N>({}, {})", scalar(index), scalar(bound));
  const std::string below = format("lanes_below<N>({}, {})", typed(index), typed(bound));
  const bool is_inverse =
      predicate == CmpInst::ICMP_NE || ICmpInst::isGT(predicate) || ICmpInst::isGE(predicate);
  const std::string text = test.isEquality() ? equal
                           : ICmpInst::isLT(predicate) || ICmpInst::isGE(predicate)
                               ? below
                               : format("({} | {})", below, equal);
  return is_inverse ? text + " ^ all_bits<N>" : text;
}

std::string ValueWriter::varying_condition(const Instruction& instruction) {
  const Value *left = instruction.getOperand(0), *right = instruction.getOperand(1);
  if (const auto* test = dyn_cast<CmpInst>(&instruction)) {
    if (std::string text = isa<ICmpInst>(test) ? compared_indices(*cast<ICmpInst>(test)) : "";
        !text.empty())
      return text;
    condition_bits_[test] = word_bits(*left);
    return comparison(
        *test, [&](auto* one) { return lanes(one); }, [&](auto* one) { return either(one); });
  }
  const unsigned size = condition_bits_.lookup(left);
  const bool is_negation = PatternMatch::match(const_cast<Instruction*>(&instruction),
                                               PatternMatch::m_Not(PatternMatch::m_Specific(left)));
  const char* sign = operator_of(instruction.getOpcode());
  if (size == 0 || (!is_negation && condition_bits_.lookup(right) != size))
    return format("{} {} {}", bits(left), sign, bits(right));
  condition_bits_[&instruction] = size;
  return is_negation ? '!' + scalar(left) : format("{} {} {}", scalar(left), sign, scalar(right));
}

std::string ValueWriter::expression(const Instruction& instruction) {
  const auto as_scalar = [&](const Value* one) { return scalar(one); };
  if (!shapes[&instruction].is_varying()) return operation(instruction, as_scalar, as_scalar);
  if (instruction.getType()->isIntegerTy(1)) return varying_condition(instruction);
  return operation(
      instruction, [&](auto* one) { return lanes(one); }, [&](auto* one) { return either(one); });
}

}  // namespace kernport::vectorise
