#include "analysis/core/local_variables.h"

#include "analysis/core/library_calls.h"
#include "analysis/core/unseen_code.h"

namespace kernport {

using namespace clang;

namespace {

bool has_mutable_fields(QualType type) {
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  return record && record->hasDefinition() && record->hasMutableFields();
}

// The access that a call of a trivial copy or move makes to one of its operands.
std::optional<Access> trivial_copy_access(const Stmt* call, const Stmt* operand) {
  if (const auto* construction = dyn_cast<CXXConstructExpr>(call))
    if (construction->getConstructor()->isTrivial()) return Access::read;
  const auto* assignment = dyn_cast<CXXOperatorCallExpr>(call);
  if (assignment && assignment->getOperator() == OO_Equal && assignment->getDirectCallee() &&
      assignment->getDirectCallee()->isTrivial())
    return assignment->getArg(0) == operand ? Access::write : Access::read;
  return std::nullopt;
}

bool is_captured_by_name(const LambdaExpr& lambda, const Expr* object) {
  return llvm::none_of(llvm::zip(lambda.captures(), lambda.capture_inits()), [&](const auto& pair) {
    return std::get<1>(pair) == object && lambda.isInitCapture(&std::get<0>(pair));
  });
}

}  // namespace

LocalVariables::LocalVariables(const ParsedUnit& unit, const FunctionDecl& function)
    : unit_(unit), body_(function.getBody()), parents_(function.getBody()) {
  for (const Stmt* code : code_of(function)) {
    if (code != body_) parents_.addStmt(const_cast<Stmt*>(code));
    for_each<DeclRefExpr>(code, [&](const DeclRefExpr& reference) {
      const auto* variable = dyn_cast<VarDecl>(reference.getDecl());
      if (!variable) return;
      const Access access = access_of(reference);
      Uses& uses = uses_[variable];
      uses.all.push_back({&reference, access});
      if (access == Access::write) uses.writes.push_back(&reference);
      uses.escapes |= access == Access::escape;
    });
  }
  if (body_ && unit.dormant.any(unit.locator.extent(body_->getSourceRange()), Dormant::Kind::words))
    dormant_uses_ = find_unseen_uses(unit, function, *this);
  for (const UnseenUse& use : dormant_uses_)
    if (use.may_write) uses_[use.variable].dormant_writes.push_back(use.token);
}

Access LocalVariables::access_of(const Expr& start) const {
  const Expr* object = &start;
  while (const Stmt* user = parent(object)) {
    if (assigned_by(user) == object) {
      // The result of an assignment is the object again, which may be bound in its turn.
      const auto* result = cast<Expr>(user);
      return result->isGLValue() && access_of(*result) == Access::escape ? Access::escape
                                                                         : Access::write;
    }
    if (const auto access = trivial_copy_access(user, object)) return *access;
    if (isa<UnaryExprOrTypeTraitExpr>(user)) return Access::none;
    // The body of the lambda shows what is done with a variable captured by reference.
    if (const auto* lambda = dyn_cast<LambdaExpr>(user)) {
      if (is_captured_by_name(*lambda, object)) return Access::borrow;
      break;
    }
    const auto* expression = dyn_cast<Expr>(user);
    if (!expression) {
      if (!isa<DeclStmt, ReturnStmt, AsmStmt>(user)) return Access::none;
      break;
    }
    if (const auto* conversion = dyn_cast<CastExpr>(user)) {
      const CastKind kind = conversion->getCastKind();
      if (kind == CK_LValueToRValue || kind == CK_LValueToRValueBitCast) return Access::read;
      if (kind == CK_ToVoid) return Access::none;
      if (kind == CK_ArrayToPointerDecay) {
        expression = dyn_cast_or_null<ArraySubscriptExpr>(parent(user));
        if (!expression) break;
      } else if (!isa<ImplicitCastExpr>(user)) {
        return Access::escape;
      }
    } else if (const auto* member = dyn_cast<MemberExpr>(user)) {
      if (!isa<FieldDecl>(member->getMemberDecl())) break;
    } else if (const auto* comma = dyn_cast<BinaryOperator>(user); comma && comma->isCommaOp()) {
      if (comma->getLHS() == object) return Access::none;
    } else if (!isa<ParenExpr, ConditionalOperator, FullExpr>(user)) {
      break;
    }
    object = expression;
  }
  const QualType type = object->getType();
  if (is_handle(type)) return Access::read;
  return type.isConstant(unit_.ast) && !has_mutable_fields(type) ? Access::borrow : Access::escape;
}

bool LocalVariables::is_within(const Stmt* node, const Stmt* ancestor) const {
  while (node && node != ancestor) node = parent(node);
  return node != nullptr;
}

ArrayRef<LocalVariables::Use> LocalVariables::uses(const VarDecl& variable) const {
  const auto found = uses_.find(&variable);
  return found == uses_.end() ? ArrayRef<Use>() : ArrayRef(found->second.all);
}

bool LocalVariables::is_declared_once(const VarDecl& variable) const {
  const Span text = unit_.locator.extent(variable.getSourceRange());
  return !has_other_declaration(unit_, variable) &&
         !unit_.dormant.any(text, Dormant::Kind::operand) &&
         (!text || text.file->token_from(text.end)->directive < 0);
}

bool LocalVariables::escapes(const VarDecl& variable) const {
  const auto found = uses_.find(&variable);
  return found != uses_.end() && found->second.escapes;
}

bool LocalVariables::may_change(const VarDecl& variable, const Stmt* scope) const {
  const auto found = uses_.find(&variable);
  if (found == uses_.end()) return false;
  const Uses& uses = found->second;
  return uses.escapes ||
         llvm::any_of(uses.writes,
                      [&](const DeclRefExpr* write) {
                        return scope == body_ || write->refersToEnclosingVariableOrCapture() ||
                               is_within(write, scope);
                      }) ||
         llvm::any_of(uses.dormant_writes, [&](Span write) {
           return scope && unit_.locator.extent(scope->getSourceRange()).contains(write);
         });
}

bool LocalVariables::is_invariant(const ParsedUnit& unit, const Expr& expression,
                                  const Stmt* scope) const {
  if (expression.isEvaluatable(unit.ast)) return true;
  if (const auto* reference = dyn_cast<DeclRefExpr>(&expression)) {
    const auto* variable = dyn_cast<VarDecl>(reference->getDecl());
    if (!variable || is_builtin_variable(unit, *variable)) return variable != nullptr;
    return variable->hasLocalStorage() && !variable->getType()->isReferenceType() &&
           !reference->refersToEnclosingVariableOrCapture() && !may_change(*variable, scope);
  }
  if (const auto* member = dyn_cast<MemberExpr>(&expression))
    return !member->isArrow() && !member->getMemberDecl()->getType()->isReferenceType() &&
           is_invariant(unit, *member->getBase(), scope);
  const auto* unary = dyn_cast<UnaryOperator>(&expression);
  if (assigned_by(&expression) || (unary && unary->getOpcode() == UO_Deref) ||
      !isa<ParenExpr, CastExpr, UnaryOperator, BinaryOperator, ConditionalOperator>(expression))
    return false;
  return llvm::all_of(expression.children(), [&](const Stmt* child) {
    return is_invariant(unit, *cast<Expr>(child), scope);
  });
}

}  // namespace kernport
