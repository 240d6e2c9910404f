#include "vectorise/legalise.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Analysis/CFG.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/Utils/Local.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

#include "vectorise/code_lines.h"
#include "vectorise/primitives.h"

namespace kernport::vectorise {

using namespace llvm;

namespace {

uint64_t first_element_bytes(const Value* pointer, const DataLayout& layout) {
  const auto* array = dyn_cast<AllocaInst>(getUnderlyingObject(pointer));
  Type* type = array ? array->getAllocatedType() : nullptr;
  while (type && type->getNumContainedTypes() != 0) type = type->getContainedType(0);
  return type && !type->isAggregateType() ? layout.getTypeStoreSize(type).getFixedValue() : 0;
}

void expand(MemIntrinsic& call) {
  const DataLayout& layout = call.getDataLayout();
  auto* copy = dyn_cast<MemCpyInst>(&call);
  uint64_t bytes = first_element_bytes(call.getDest(), layout);
  if (bytes == 0 && copy) bytes = first_element_bytes(copy->getSource(), layout);
  if (bytes == 0 || bytes > 8) bytes = 8;
  const auto* length = dyn_cast<ConstantInt>(call.getLength());
  if (!length || length->isZero()) return;
  bytes = MinAlign(bytes, length->getZExtValue());

  IRBuilder<> builder(&call);
  const auto [body, counter] = SplitBlockAndInsertSimpleForLoop(
      builder.getInt64(length->getZExtValue() / bytes), call.getIterator());
  builder.SetInsertPoint(body);
  builder.SetCurrentDebugLocation(call.getDebugLoc());
  Type* word = builder.getIntNTy(8 * bytes);
  Value* value =
      copy ? static_cast<Value*>(builder.CreateAlignedLoad(
                 word, builder.CreateInBoundsGEP(word, copy->getSource(), counter),
                 commonAlignment(copy->getSourceAlign().valueOrOne(), bytes)))
           : builder.CreateMul(builder.CreateZExt(cast<MemSetInst>(call).getValue(), word),
                               ConstantInt::get(word, APInt::getSplat(8 * bytes, APInt(8, 1))));
  builder.CreateAlignedStore(value, builder.CreateInBoundsGEP(word, call.getDest(), counter),
                             commonAlignment(call.getDestAlign().valueOrOne(), bytes));
  call.eraseFromParent();
}

Value* reversed(IRBuilder<>& builder, Value* value, unsigned least_group) {
  const unsigned width = value->getType()->getIntegerBitWidth();
  for (unsigned group = least_group; group < width; group *= 2) {
    const APInt low = APInt::getSplat(width, APInt::getLowBitsSet(2 * group, group));
    value = builder.CreateOr(builder.CreateShl(builder.CreateAnd(value, low), group),
                             builder.CreateAnd(builder.CreateLShr(value, group), low));
  }
  return value;
}

Value* has_class(IRBuilder<>& builder, Value* value, uint64_t classes) {
  const fltSemantics& format = value->getType()->getFltSemantics();
  const unsigned width = value->getType()->getPrimitiveSizeInBits();
  Value* bits = builder.CreateBitCast(value, builder.getIntNTy(width));
  const APInt infinity = APFloat::getInf(format).bitcastToAPInt();
  const APInt normal = APFloat::getSmallestNormalized(format).bitcastToAPInt();
  const APInt quiet = infinity | normal.lshr(1), sign = APInt::getSignMask(width);
  const APInt zero = APInt::getZero(width);
  // The magnitudes of each class, up to those of the next.
  const std::tuple<FPClassTest, APInt, APInt> ranges[] = {
      {fcZero, zero, zero + 1},      {fcSubnormal, zero + 1, normal},
      {fcNormal, normal, infinity},  {fcInf, infinity, infinity + 1},
      {fcSNan, infinity + 1, quiet}, {fcQNan, quiet, sign}};
  Value* holds = builder.getFalse();
  for (const auto& [kind, first, end] : ranges)
    for (const bool is_negative : {false, true})
      if ((classes & kind & (fcNan | (is_negative ? fcNegative : fcPositive))) != 0)
        holds = builder.CreateOr(
            builder.CreateICmpULT(
                builder.CreateSub(bits, builder.getInt(is_negative ? first + sign : first)),
                builder.getInt(end - first)),
            holds);
  return holds;
}

Value* restated(IRBuilder<>& builder, IntrinsicInst& call) {
  Value *first = call.getArgOperand(0),
        *second = call.arg_size() > 1 ? call.getArgOperand(1) : nullptr;
  switch (const Intrinsic::ID id = call.getIntrinsicID()) {
    case Intrinsic::abs:
      return builder.CreateBinaryIntrinsic(Intrinsic::smax, first, builder.CreateNeg(first));
    case Intrinsic::usub_sat:
      return builder.CreateSub(builder.CreateBinaryIntrinsic(Intrinsic::umax, first, second),
                               second);
    case Intrinsic::uadd_sat:
      return builder.CreateAdd(
          builder.CreateBinaryIntrinsic(Intrinsic::umin, first, builder.CreateNot(second)), second);
    case Intrinsic::fshl:
    case Intrinsic::fshr: {
      const unsigned width = call.getType()->getIntegerBitWidth();
      if (!isPowerOf2_32(width)) return nullptr;
      Value* count = builder.CreateAnd(call.getArgOperand(2), width - 1);
      if (auto* fixed = dyn_cast<ConstantInt>(count); fixed && !fixed->isZero()) {
        const uint64_t left =
            id == Intrinsic::fshl ? fixed->getZExtValue() : width - fixed->getZExtValue();
        return builder.CreateOr(builder.CreateShl(first, left),
                                builder.CreateLShr(second, width - left));
      }
      Value* rest = builder.CreateXor(count, width - 1);
      return id == Intrinsic::fshl
                 ? builder.CreateOr(builder.CreateShl(first, count),
                                    builder.CreateLShr(builder.CreateLShr(second, 1), rest))
                 : builder.CreateOr(builder.CreateShl(builder.CreateShl(first, 1), rest),
                                    builder.CreateLShr(second, count));
    }
    case Intrinsic::bswap:
    case Intrinsic::bitreverse:
      return isPowerOf2_32(call.getType()->getIntegerBitWidth())
                 ? reversed(builder, first, id == Intrinsic::bswap ? 8 : 1)
                 : nullptr;
    case Intrinsic::scmp:
    case Intrinsic::ucmp: {
      const auto less = cast<CmpIntrinsic>(call).getLTPredicate();
      const auto number = [&](int value) { return ConstantInt::getSigned(call.getType(), value); };
      return builder.CreateSelect(
          builder.CreateICmp(less, first, second), number(-1),
          builder.CreateSelect(builder.CreateICmp(less, second, first), number(1), number(0)));
    }
    case Intrinsic::is_fpclass:
      return has_class(builder, first, cast<ConstantInt>(second)->getZExtValue());
    default: return nullptr;
  }
}

// The high half of a 64-bit sum whose low half is 0, or else null.
Value* high_half(IRBuilder<>& builder, Value* value) {
  using namespace PatternMatch;
  Value *first = nullptr, *second = nullptr;
  const APInt* constant = nullptr;
  const auto high = [&] { return builder.getInt32(constant->getZExtValue() >> 32); };
  if (match(value, m_APInt(constant))) return constant->countr_zero() >= 32 ? high() : nullptr;
  if (match(value, m_Shl(m_Value(first), m_APInt(constant))) && constant->uge(32))
    return builder.CreateShl(builder.CreateTrunc(first, builder.getInt32Ty()),
                             constant->getZExtValue() - 32);
  if (match(value, m_Mul(m_Value(first), m_APInt(constant))) && constant->countr_zero() >= 32)
    return builder.CreateMul(builder.CreateTrunc(first, builder.getInt32Ty()), high());
  const bool is_sum = match(value, m_AddLike(m_Value(first), m_Value(second)));
  if (!is_sum && !match(value, m_Sub(m_Value(first), m_Value(second)))) return nullptr;
  first = high_half(builder, first);
  second = first ? high_half(builder, second) : nullptr;
  return second ? builder.CreateBinOp(is_sum ? Instruction::Add : Instruction::Sub, first, second)
                : nullptr;
}

// LLVM spells some extensions of an index with shifts and masks, which would hide its stride.
Value* as_extension(IRBuilder<>& builder, Instruction& instruction) {
  const auto* constant = isa<BinaryOperator>(instruction) && instruction.getType()->isIntegerTy(64)
                             ? dyn_cast<ConstantInt>(instruction.getOperand(1))
                             : nullptr;
  if (!constant) return nullptr;
  Value* first = instruction.getOperand(0);
  const uint64_t number = constant->getZExtValue();
  if (instruction.getOpcode() == Instruction::And && number == 0xffffffff)
    return builder.CreateZExt(builder.CreateTrunc(first, builder.getInt32Ty()), first->getType());
  Value* index = isa<AShrOperator, LShrOperator>(instruction) && number <= 32 && number > 16
                     ? high_half(builder, first)
                     : nullptr;
  return index ? builder.CreateShl(
                     builder.CreateIntCast(index, first->getType(), isa<AShrOperator>(instruction)),
                     32 - number)
               : nullptr;
}

Value* restated(IRBuilder<>& builder, Instruction& instruction) {
  if (instruction.getNumOperands() == 0) return nullptr;
  Value* first = instruction.getOperand(0);
  Type* type = instruction.getType();
  if (isa<FreezeInst>(instruction)) return first;
  if (Value* extension = as_extension(builder, instruction)) return extension;
  if (auto* call = dyn_cast<IntrinsicInst>(&instruction))
    return call->arg_empty() ? nullptr : restated(builder, *call);
  if (auto* element = dyn_cast<GetElementPtrInst>(&instruction); element && type->isPointerTy())
    return builder.CreatePtrAdd(
        first, emitGEPOffset(&builder, instruction.getDataLayout(), element, true));
  const bool takes_condition = first->getType()->isIntegerTy(1);
  if (auto* conversion = dyn_cast<CastInst>(&instruction)) {
    if (takes_condition)
      return builder.CreateSelect(
          first, builder.CreateCast(conversion->getOpcode(), builder.getTrue(), type),
          Constant::getNullValue(type));
    if (isa<TruncInst>(conversion) && type->isIntegerTy(1))
      return builder.CreateIsNotNull(builder.CreateAnd(first, 1));
  }
  if (auto* choice = dyn_cast<SelectInst>(&instruction); choice && type->isIntegerTy(1)) {
    Value *chosen = choice->getTrueValue(), *otherwise = choice->getFalseValue();
    if (chosen == builder.getTrue()) return builder.CreateOr(first, otherwise);
    Value* both = builder.CreateAnd(first, chosen);
    return otherwise == builder.getFalse()
               ? both
               : builder.CreateOr(both, builder.CreateAnd(builder.CreateNot(first), otherwise));
  }
  if (auto* test = dyn_cast<ICmpInst>(&instruction);
      test && takes_condition && test->isEquality()) {
    Value* differs = builder.CreateXor(first, test->getOperand(1));
    return test->getPredicate() == CmpInst::ICMP_NE ? differs : builder.CreateNot(differs);
  }
  return nullptr;
}

void end_blocks_at_barriers(Function& function) {
  for (Instruction* call : all_instructions(function)) {
    IRBuilder<> builder(call);
    if (primitive_of(call) == Primitive::count) {
      Instruction* count = call;
      call_primitive(builder, Primitive::vote, builder.getVoidTy(),
                     builder.CreateIsNotNull(count->getOperand(1)));
      call = call_primitive(builder, Primitive::barrier, builder.getVoidTy(), {});
      count->replaceAllUsesWith(call_primitive(builder, Primitive::counted, count->getType(), {}));
      count->eraseFromParent();
    }
    if (is_pause(primitive_of(call))) call->getParent()->splitBasicBlock(call->getNextNode());
  }
}

bool is_held(const Type* type) {
  return type->isFloatTy() || type->isDoubleTy() || type->isPointerTy() ||
         (type->isIntegerTy() && type->getIntegerBitWidth() <= 64);
}

Error check_constant(const Constant& constant) {
  if (isa<ConstantInt, ConstantFP, ConstantPointerNull, UndefValue>(constant))
    return Error::success();
  if (const auto* variable = dyn_cast<GlobalVariable>(&constant)) {
    if (StringRef text; getConstantStringInfo(variable, text) && text.contains(file_macro_start) &&
                        !(text.consume_front(file_macro_start) && all_of(text, isDigit)))
      return createStringError("it has the name of a file within a longer string");
    const bool is_table = variable->isConstant() && variable->hasDefinitiveInitializer() &&
                          !variable->getInitializer()->needsRelocation();
    if (is_table || any_of(std::array{name_attribute, shared_attribute, closure_attribute},
                           [&](const char* one) { return variable->hasAttribute(one); }))
      return Error::success();
    return createStringError("it uses '" + demangle(variable->getName()) +
                             "', which has no global name");
  }
  if (const auto* element = dyn_cast<GEPOperator>(&constant);
      element && element->hasAllConstantIndices() &&
      all_of(element->indices(), IsaPred<ConstantInt>))
    return check_constant(*cast<Constant>(element->getPointerOperand()));
  if (isa<PtrToIntOperator>(constant) && constant.getType()->isIntegerTy(64))
    return check_constant(*cast<Constant>(constant.getOperand(0)));
  return createStringError("it works with the address of a function or of a variable");
}

Error check_call(const CallInst& call) {
  const Function* callee = call.getCalledFunction();
  if (!callee) return createStringError("it calls through a pointer");
  const Primitive primitive = primitive_of(&call);
  if (primitive == Primitive::none
          ? callee->hasFnAttribute(call_attribute) || !math_function_of(call).empty()
          : primitive != Primitive::refused)
    return Error::success();
  const std::string name = demangle(callee->getName());
  return createStringError("it calls '" + name.substr(0, name.find('(')) + "'");
}

bool has_known_opcode(const Instruction& instruction) {
  if (const auto* array = dyn_cast<AllocaInst>(&instruction)) return array->isStaticAlloca();
  if (isa<LoadInst, StoreInst>(instruction)) {
    const unsigned bits =
        instruction.getDataLayout().getTypeSizeInBits(getLoadStoreType(&instruction));
    return bits >= 8 && isPowerOf2_32(bits);
  }
  if (isa<BinaryOperator, CastInst, CmpInst>(instruction))
    return instruction.isBitwiseLogicOp() ||
           !(instruction.getOperand(0)->getType()->isIntegerTy(1) ||
             (isa<CastInst>(instruction) && instruction.getType()->isIntegerTy(1)));
  return isa<UnaryOperator, GetElementPtrInst, SelectInst, PHINode, CallInst, BranchInst,
             ReturnInst, UnreachableInst>(instruction);
}

Error check(const Instruction& instruction) {
  const auto* call = dyn_cast<CallInst>(&instruction);
  if (call)
    if (Error error = check_call(*call)) return error;
  bool is_known = instruction.getType()->isVoidTy() || is_held(instruction.getType());
  for (const Value* operand : call ? call->args() : instruction.operands()) {
    is_known &= is_held(operand->getType()) || isa<BasicBlock>(operand);
    if (const auto* constant = dyn_cast<Constant>(operand); constant && is_known)
      if (Error error = check_constant(*constant)) return error;
  }
  if (!is_known) return createStringError("it has a value of a type that no lane holds");
  if (has_known_opcode(instruction)) return Error::success();
  return createStringError(Twine("it has an operation that lanes lack, ") +
                           instruction.getOpcodeName());
}

}  // namespace

CallInst* call_primitive(IRBuilder<>& builder, Primitive primitive, Type* result,
                         ArrayRef<Value*> arguments) {
  const auto types = map_to_vector(arguments, [](Value* one) { return one->getType(); });
  Function* callee =
      Function::Create(FunctionType::get(result, types, false), GlobalValue::ExternalLinkage,
                       "primitive", builder.GetInsertBlock()->getModule());
  make_primitive(*callee, primitive);
  return builder.CreateCall(callee, arguments);
}

SmallVector<Instruction*> all_instructions(Function& function) {
  return to_vector(make_pointer_range(instructions(function)));
}

void expand_memory_intrinsics(Function& function) {
  for (Instruction* instruction : all_instructions(function))
    if (isa<MemCpyInst, MemSetInst>(instruction) && !instruction->isVolatile())
      expand(*cast<MemIntrinsic>(instruction));
}

StringRef math_function_of(const CallBase& call) {
  switch (call.getIntrinsicID()) {
    case Intrinsic::smin:
    case Intrinsic::umin: return "min";
    case Intrinsic::smax:
    case Intrinsic::umax: return "max";
    case Intrinsic::ctpop: return "count_ones";
    case Intrinsic::ctlz: return "count_leading_zeros";
    case Intrinsic::cttz: return "count_trailing_zeros";
    case Intrinsic::fmuladd: return "multiply_add";
    case Intrinsic::minnum: return "fmin";
    case Intrinsic::maxnum: return "fmax";
    case Intrinsic::nearbyint:
    case Intrinsic::roundeven: return "rint";
    default: break;
  }
  static constexpr StringRef names[] = {
      "acos",  "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt",  "ceil", "copysign",
      "cos",   "cosh",  "erf",  "erfc",  "exp",  "exp10", "exp2",  "expm1", "fabs", "floor",
      "fma",   "fmax",  "fmin", "hypot", "log",  "log10", "log1p", "log2",  "pow",  "rint",
      "round", "sin",   "sinh", "sqrt",  "tan",  "tanh",  "trunc"};
  const Function* callee = call.getCalledFunction();
  if (!callee || !callee->isDeclaration() || !call.getType()->isFloatingPointTy()) return {};
  StringRef name = GlobalValue::dropLLVMManglingEscape(callee->getName());
  if (name.consume_front("llvm."))
    name = name.split('.').first;
  else if (call.getType()->isFloatTy() && !name.consume_back("f"))
    return {};
  const auto* found = find(names, name);
  return found == std::end(names) ? StringRef() : *found;
}

bool is_opaque_call(const Instruction& instruction) {
  const auto* call = dyn_cast<CallInst>(&instruction);
  return call && primitive_of(call) == Primitive::none && math_function_of(*call).empty();
}

Error legalise(Function& function) {
  for (Instruction* instruction : all_instructions(function)) {
    IRBuilder<> builder(instruction);
    if (const auto* call = dyn_cast<IntrinsicInst>(instruction);
        call && call->isAssumeLikeIntrinsic() && call->use_empty()) {
      instruction->eraseFromParent();
    } else if (Value* same = restated(builder, *instruction)) {
      instruction->replaceAllUsesWith(same);
      instruction->eraseFromParent();
    }
  }
  const SmallVector<Instruction*> all = all_instructions(function);
  for (Instruction* instruction : reverse(all))
    if (isInstructionTriviallyDead(instruction)) instruction->eraseFromParent();
  end_blocks_at_barriers(function);
  for (const Instruction& instruction : instructions(function))
    if (Error error = check(instruction)) return error;
  ReversePostOrderTraversal<const Function*> order(&function);
  if (containsIrreducibleCFG<const BasicBlock*>(order, LoopInfo(DominatorTree(function))))
    return createStringError("it jumps into a loop");
  return Error::success();
}

}  // namespace kernport::vectorise
