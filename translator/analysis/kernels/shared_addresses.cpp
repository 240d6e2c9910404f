#include "analysis/kernels/shared_addresses.h"

#include "analysis/core/unseen_code.h"

namespace kernport {

using namespace clang;

namespace {

struct SharedAddresses {
  bool is_always_shared(const VarDecl& variable) const {
    const Span text = unit_.locator.extent({variable.getBeginLoc(), variable.getLocation()});
    const auto* shared = variable.getAttr<CUDASharedAttr>();
    return shared && text && !has_other_declaration(unit_, variable) &&
           !unit_.dormant.holds(unit_.locator.position(shared->getLocation()),
                                Dormant::Kind::constant) &&
           llvm::none_of(text.file->tokens_in(text),
                         [](const Token& token) { return token.directive >= 0; });
  }

  bool points_to_shared(const Expr* pointer) const {
    pointer = pointer->IgnoreParenCasts();
    if (const VarDecl* variable = variable_of(pointer))
      return variable->getType().getNonReferenceType()->isArrayType()
                 ? is_always_shared(*variable) && is_named_always(*pointer)
                 : variable->isLocalVarDecl() && variable->hasLocalStorage() &&
                       variable->hasInit() && variable->getType()->isPointerType() &&
                       locals_.is_constant(*variable) && locals_.is_declared_once(*variable) &&
                       is_named_always(*pointer) && points_to_shared(variable->getInit());
    if (const auto* sum = dyn_cast<BinaryOperator>(pointer))
      return sum->isAdditiveOp() && sum->getLHS()->getType()->isPointerType() &&
             points_to_shared(sum->getLHS());
    const auto* address = dyn_cast<UnaryOperator>(pointer);
    if (address && address->getOpcode() == UO_AddrOf) return is_shared(address->getSubExpr());
    return !address && pointer->getType()->isArrayType() && is_shared(pointer);
  }

  bool is_named_always(const Expr& name) const {
    return !unit_.dormant.holds(unit_.locator.position(name.getBeginLoc()), Dormant::Kind::words);
  }

  bool is_shared(const Expr* object) const {
    object = object->IgnoreParens();
    if (const auto* element = dyn_cast<ArraySubscriptExpr>(object))
      return points_to_shared(element->getBase());
    if (const auto* member = dyn_cast<MemberExpr>(object))
      return !member->getMemberDecl()->getType()->isReferenceType() &&
             (member->isArrow() ? points_to_shared(member->getBase())
                                : is_shared(member->getBase()));
    return variable_of(object) && is_always_shared(*variable_of(object)) &&
           is_named_always(*object);
  }

  const ParsedUnit& unit_;
  const LocalVariables& locals_;
};

}  // namespace

bool is_shared_atomic(const ParsedUnit& unit, const LocalVariables& locals, const CallExpr& call) {
  return tag_of_call(&call) == Tag::atomic &&
         SharedAddresses{unit, locals}.points_to_shared(call.getArg(0)) &&
         !unit.dormant.any(unit.locator.extent({call.getBeginLoc(), call.getArg(0)->getEndLoc()}),
                           Dormant::Kind::code);
}

}  // namespace kernport
