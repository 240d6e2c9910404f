#include "analysis/local_variables.h"

#include "analysis/library_calls.h"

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

}  // namespace

LocalVariables::LocalVariables(const FunctionDecl& function)
    : ast_(function.getASTContext()), body_(function.getBody()), parents_(function.getBody()) {
  for_each<DeclRefExpr>(body_, [&](const DeclRefExpr& reference) {
    if (const auto* variable = dyn_cast<VarDecl>(reference.getDecl()))
      uses_[variable].push_back({&reference, access_of(reference)});
  });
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
    if (isa<LambdaExpr>(user)) return Access::borrow;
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
  return type.isConstant(ast_) && !has_mutable_fields(type) ? Access::borrow : Access::escape;
}

bool LocalVariables::is_within(const Stmt* node, const Stmt* ancestor) const {
  while (node && node != ancestor) node = parent(node);
  return node != nullptr;
}

ArrayRef<LocalVariables::Use> LocalVariables::uses(const VarDecl& variable) const {
  const auto found = uses_.find(&variable);
  return found == uses_.end() ? ArrayRef<Use>() : ArrayRef(found->second);
}

bool LocalVariables::escapes(const VarDecl& variable) const {
  return llvm::any_of(uses(variable), [](const Use& use) { return use.access == Access::escape; });
}

bool LocalVariables::may_change(const VarDecl& variable, const Stmt* scope) const {
  return escapes(variable) || llvm::any_of(uses(variable), [&](const Use& use) {
           return use.access == Access::write &&
                  (use.reference->refersToEnclosingVariableOrCapture() ||
                   is_within(use.reference, scope));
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
