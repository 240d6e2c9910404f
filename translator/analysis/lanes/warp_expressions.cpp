#include <clang/AST/RecordLayout.h>

#include "analysis/lanes/warp_run.h"

namespace kernport {

using namespace clang;

namespace {

int64_t pointee_size(const ASTContext& ast, QualType pointer) {
  const QualType pointee = pointer->getPointeeType();
  const auto size =
      pointee->isFunctionType() ? std::nullopt : ast.getTypeSizeInCharsIfKnown(pointee);
  return size ? std::max<int64_t>(size->getQuantity(), 1) : 1;
}

int64_t result_of(BinaryOperatorKind kind, int64_t lhs, int64_t rhs) {
  const uint64_t left = lhs, right = rhs;
  switch (kind) {
    case BO_Add: return static_cast<int64_t>(left + right);
    case BO_Sub: return static_cast<int64_t>(left - right);
    case BO_Mul: return static_cast<int64_t>(left * right);
    case BO_Div: return rhs > 0 ? lhs / rhs : lhs;
    case BO_Rem: return rhs > 0 ? lhs % rhs : lhs;
    case BO_Shl: return right < 64 ? static_cast<int64_t>(left << right) : 0;
    case BO_Shr: return right < 64 ? lhs >> right : 0;
    case BO_And: return lhs & rhs;
    case BO_Or: return lhs | rhs;
    case BO_Xor: return lhs ^ rhs;
    case BO_LT: return lhs < rhs;
    case BO_GT: return lhs > rhs;
    case BO_LE: return lhs <= rhs;
    case BO_GE: return lhs >= rhs;
    case BO_EQ: return lhs == rhs;
    case BO_NE: return lhs != rhs;
    default: return rhs;
  }
}

Sample fitted(const ASTContext& ast, Sample value, QualType type) {
  if (type.isNull() || value.object != 0) return value;
  if (type->isRealFloatingType()) value.origin = Origin::data;
  const unsigned bits = type->isIntegralOrEnumerationType() ? ast.getIntWidth(type) : 64;
  if (bits >= 64) return value;
  const bool is_signed = type->isSignedIntegerOrEnumerationType();
  for (int64_t& number : value.numbers)
    number = bits == 1   ? number != 0
             : is_signed ? llvm::SignExtend64(number, bits)
                         : number & ((int64_t{1} << bits) - 1);
  return value;
}

}  // namespace

Sample WarpRun::evaluate(const Expr* expression) {
  if (!expression || active_ == 0) return {};
  ++steps_;
  expression = expression->IgnoreParens();
  if (const auto* conversion = dyn_cast<CastExpr>(expression)) return convert(*conversion);
  if (const auto* name = dyn_cast<DeclRefExpr>(expression))
    return address_of(*name->getDecl(), *name);
  if (const auto* operation = dyn_cast<BinaryOperator>(expression)) return binary(*operation);
  if (const auto* operation = dyn_cast<UnaryOperator>(expression)) return unary(*operation);
  if (const auto* access = dyn_cast<MemberExpr>(expression)) return member(*access);
  if (const auto* made = dyn_cast<CallExpr>(expression)) return call(*made);
  if (const auto* element = dyn_cast<ArraySubscriptExpr>(expression)) {
    const Sample base = evaluate(element->getBase());
    return compute(BO_Add, base, evaluate(element->getIdx()), element->getBase()->getType(),
                   element->getIdx()->getType(), {});
  }
  if (const auto* choice = dyn_cast<ConditionalOperator>(expression)) {
    const Sample condition = evaluate(choice->getCond());
    const LaneMask taken = lanes_where(condition);
    Sample value = under(active_ & ~taken, choice->getFalseExpr());
    const Sample other = under(taken, choice->getTrueExpr());
    const bool is_mixed = taken != 0 && taken != active_ && value.object != other.object;
    merge_into(value, other, taken);
    value.origin = is_mixed ? Origin::data : std::max(value.origin, condition.origin);
    return value;
  }
  if (const auto* temporary = dyn_cast<MaterializeTemporaryExpr>(expression)) {
    const Sample address = memory_.object(temporary, Kind::local);
    initialise(address, temporary->getType(), temporary->getSubExpr());
    return address;
  }
  if (isa<CXXConstructExpr, InitListExpr>(expression)) {
    const Sample address = memory_.object(expression, Kind::local);
    initialise(address, expression->getType(), expression);
    if (expression->getType()->isScalarType())
      return load(address, *expression, expression->getType());
    return address;
  }
  if (isa<CXXThisExpr>(expression)) return this_;
  // A lambda's body names the variables that it captures, which stand for their copies too.
  if (isa<LambdaExpr>(expression)) return memory_.object(expression, Kind::local);
  if (const auto* argument = dyn_cast<CXXDefaultArgExpr>(expression))
    return evaluate(argument->getExpr());
  if (const auto* initialiser = dyn_cast<CXXDefaultInitExpr>(expression))
    return evaluate(initialiser->getExpr());
  if (isa<FullExpr, CXXBindTemporaryExpr, SubstNonTypeTemplateParmExpr>(expression))
    return evaluate(cast<Expr>(*expression->child_begin()));
  if (Expr::EvalResult result;
      !expression->isValueDependent() && expression->EvaluateAsInt(result, unit_.ast))
    return Sample::of(result.Val.getInt().extOrTrunc(64).getExtValue());
  return evaluate_parts(*expression);
}

// For what has no rule of its own: the result is data that follows from the parts.
Sample WarpRun::evaluate_parts(const Expr& expression) {
  Sample value = Sample::of(lane_count / 2, Origin::data);
  for (const Stmt* child : expression.children())
    if (isa_and_nonnull<Expr>(child))
      value = compute(BO_Xor, value, evaluate(cast<Expr>(child)), {}, {}, {});
    else
      execute(child);
  return value;
}

Sample WarpRun::under(LaneMask lanes, const Expr* expression) {
  const LaneMask all = std::exchange(active_, lanes);
  const Sample value = evaluate(expression);
  active_ = all;
  return value;
}

Sample WarpRun::load(const Sample& address, const Expr& user, QualType type) {
  const Sample value = memory_.load(address, {&user, type, active_});
  varying_reads_ += !is_uniform(value, active_);
  return value;
}

Sample WarpRun::address_of(const ValueDecl& declaration, const Expr& use) {
  if (const auto* constant = dyn_cast<EnumConstantDecl>(&declaration))
    return Sample::of(constant->getInitVal().extOrTrunc(64).getExtValue());
  const auto* variable = dyn_cast<VarDecl>(&declaration);
  if (!variable) return Sample::of(0, Origin::data);
  if (is_builtin_variable(unit_, *variable) && variable->getType()->isRecordType())
    return builtin_variable(name_of(variable), variable);
  const bool is_reference = variable->getType()->isReferenceType();
  if (variable->hasAttr<CUDASharedAttr>())
    return memory_.object(is_reference ? nullptr : variable->getCanonicalDecl(), Kind::shared);
  if (!variable->hasLocalStorage()) {
    const Expr* value = variable->getAnyInitializer();
    const bool is_constant = variable->getType().isConstant(unit_.ast);
    const Sample address =
        memory_.object(variable->getCanonicalDecl(), is_constant ? Kind::local : Kind::global);
    if (is_constant && value && variable->getType()->isScalarType())
      if (Expr::EvalResult result;
          !value->isValueDependent() && value->EvaluateAsInt(result, unit_.ast))
        memory_.store(address, Sample::of(result.Val.getInt().extOrTrunc(64).getExtValue()),
                      {&use, variable->getType(), ~0U});
    return address;
  }
  const Sample address = memory_.object(variable, Kind::local);
  return is_reference ? memory_.load(address, {&use, variable->getType(), active_}) : address;
}

Sample WarpRun::field_of(Sample object, const FieldDecl& field) const {
  if (field.getParent()->isInvalidDecl()) return {};
  const int64_t offset = static_cast<int64_t>(unit_.ast.getFieldOffset(&field) / 8);
  return compute(BO_Add, object, Sample::of(offset), {}, {}, {});
}

Sample WarpRun::member(const MemberExpr& access) {
  const auto* field = dyn_cast<FieldDecl>(access.getMemberDecl());
  if (!field) return address_of(*access.getMemberDecl(), access);
  const Sample address = field_of(evaluate(access.getBase()), *field);
  return field->getType()->isReferenceType() ? load(address, access, field->getType()) : address;
}

Sample WarpRun::convert(const CastExpr& conversion) {
  const Expr& operand = *conversion.getSubExpr();
  Sample value = evaluate(&operand);
  if (conversion.getCastKind() == CK_LValueToRValue) return load(value, operand, operand.getType());
  if (conversion.getCastKind() == CK_PointerToBoolean)
    return Sample::of(value.object != 0, Origin::argument);
  // A base class has its own part of the object.
  QualType derived =
      operand.getType()->isPointerType() ? operand.getType()->getPointeeType() : operand.getType();
  if (conversion.getCastKind() == CK_DerivedToBase ||
      conversion.getCastKind() == CK_UncheckedDerivedToBase)
    for (const CXXBaseSpecifier* base : conversion.path()) {
      const CXXRecordDecl* record = std::exchange(derived, base->getType())->getAsCXXRecordDecl();
      if (base->isVirtual() || !record || record->isInvalidDecl()) return {};
      const CharUnits offset =
          unit_.ast.getASTRecordLayout(record).getBaseClassOffset(derived->getAsCXXRecordDecl());
      value = compute(BO_Add, value, Sample::of(offset.getQuantity()), {}, {}, {});
    }
  return conversion.isGLValue() ? value : fitted(unit_.ast, value, conversion.getType());
}

Sample WarpRun::compute(BinaryOperatorKind kind, Sample lhs, Sample rhs, QualType lhs_type,
                        QualType rhs_type, QualType type) const {
  const auto is_pointer = [](QualType one) { return !one.isNull() && one->isPointerType(); };
  const bool is_sum = BinaryOperator::isAdditiveOp(kind);
  const bool is_distance = is_sum && is_pointer(lhs_type) && is_pointer(rhs_type);
  if (is_sum && !is_distance && is_pointer(rhs_type))
    return compute(kind, rhs, lhs, rhs_type, lhs_type, type);
  const int64_t scale = is_sum && is_pointer(lhs_type) ? pointee_size(unit_.ast, lhs_type) : 1;
  Sample result{{}, is_sum && !is_distance ? lhs.object : 0, std::max(lhs.origin, rhs.origin)};
  if (BinaryOperator::isComparisonOp(kind) && lhs.object != rhs.object)
    return Sample::of(result_of(kind, lhs.object, rhs.object), Origin::argument);
  for_each_lane(active_, [&](unsigned lane) {
    const int64_t other =
        is_distance ? rhs.numbers[lane] : result_of(BO_Mul, rhs.numbers[lane], scale);
    result.numbers[lane] = result_of(kind, lhs.numbers[lane], other) / (is_distance ? scale : 1);
  });
  return fitted(unit_.ast, result, type);
}

Sample WarpRun::unary(const UnaryOperator& operation) {
  const Sample operand = evaluate(operation.getSubExpr());
  const QualType type = operation.getSubExpr()->getType();
  if (operation.isIncrementDecrementOp()) {
    const Sample before = load(operand, operation, type);
    memory_.store(
        operand,
        compute(operation.isIncrementOp() ? BO_Add : BO_Sub, before, Sample::of(1), type, {}, type),
        {&operation, type, active_});
    return operation.isPostfix() ? before : operand;
  }
  switch (operation.getOpcode()) {
    case UO_Minus: return compute(BO_Sub, {}, operand, {}, {}, type);
    case UO_Not: return compute(BO_Xor, operand, Sample::of(-1), {}, {}, type);
    case UO_LNot: return compute(BO_EQ, operand, {}, {}, {}, {});
    default: return operand;
  }
}

Sample WarpRun::binary(const BinaryOperator& operation) {
  const Expr &lhs = *operation.getLHS(), &rhs = *operation.getRHS();
  if (operation.isAssignmentOp()) {
    Sample value = evaluate(&rhs);
    const Sample address = evaluate(&lhs);
    if (operation.isCompoundAssignmentOp())
      value = compute(BinaryOperator::getOpForCompoundAssignment(operation.getOpcode()),
                      load(address, operation, lhs.getType()), value, lhs.getType(), rhs.getType(),
                      lhs.getType());
    memory_.store(address, value, {&operation, lhs.getType(), active_});
    return address;
  }
  Sample first = evaluate(&lhs);
  if (operation.isCommaOp()) return evaluate(&rhs);
  if (operation.isLogicalOp()) {
    const LaneMask held = lanes_where(first);
    const LaneMask open = operation.getOpcode() == BO_LAnd ? held : active_ & ~held;
    const Origin origin = first.origin;
    merge_into(first, under(open, &rhs), open);
    first.origin = std::max(first.origin, origin);
    // What was not evaluated may be what divides the lanes.
    varying_reads_ += open == 0 && contains<DeclRefExpr>(&rhs);
    return first;
  }
  return compute(operation.getOpcode(), first, evaluate(&rhs), lhs.getType(), rhs.getType(),
                 operation.getType());
}

}  // namespace kernport
