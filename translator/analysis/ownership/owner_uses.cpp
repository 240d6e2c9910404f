#include "analysis/ownership/owner_uses.h"

namespace kernport {

using namespace clang;

bool may_be_pasted(const ParsedUnit& unit, const Mention& mention) {
  const Span use = unit.locator.extent(mention.expression->getSourceRange());
  return mention.expression->getBeginLoc().isMacroID() &&
         llvm::any_of(unit.preprocessor.macro_uses, [&](const MacroUse& macro) {
           const auto& body = macro.definition->body;
           return use.contains(macro.span) && llvm::any_of(llvm::enumerate(body), [&](auto word) {
                    return word.value().text == "##" && word.index() > 0 &&
                           body[word.index() - 1].text != ",";
                  });
         });
}

bool converts(const Mention& mention, bool is_handle) {
  const HostFunction& function = *mention.function;
  const Stmt* read = function.parent(mention.expression);
  if (!isa<ImplicitCastExpr>(read)) return false;
  const Stmt* user = function.parent(read);
  if (is_handle) {
    const auto* call = dyn_cast<CallExpr>(user);
    const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
    if (!callee || isa<CUDAKernelCallExpr>(call)) return false;
    if (function.unit.locator.is_cuda(*callee))
      return name_of(callee).ltrim('_').starts_with("cuda");
    // Another overload might take the object as it is.
    const auto* name = dyn_cast<DeclRefExpr>(call->getCallee()->IgnoreParenImpCasts());
    return name && !name->hadMultipleCandidates() && !callee->isVariadic() &&
           !callee->getPrimaryTemplate();
  }
  const auto* element = dyn_cast<ArraySubscriptExpr>(user);
  const auto* unary = dyn_cast<UnaryOperator>(user);
  return (element && element->getLHS() == read) || (unary && unary->getOpcode() == UO_Deref) ||
         isa<MemberExpr>(user);
}

bool is_subscripted(const Mention& mention) {
  const Stmt* read = mention.function->parent(mention.expression);
  const auto* element = dyn_cast_or_null<ArraySubscriptExpr>(mention.function->parent(read));
  return element && element->getLHS() == read && isa<ImplicitCastExpr>(read) &&
         element->getRHS()->IgnoreImpCasts()->getType()->isBuiltinType();
}

bool takes_any_pointer(const Mention& mention) {
  const HostFunction& function = *mention.function;
  const Stmt* user = function.parent(function.parent(mention.expression));
  return isa<CStyleCastExpr, CXXReinterpretCastExpr>(user) ||
         api_name(function.unit, function.user_of(mention.expression)).starts_with("cuda");
}

bool has_copying_pragma(Span text) {
  return llvm::any_of(text.file->tokens_in(text), [](const Token& token) {
    return token.directive >= 0 &&
           llvm::is_contained({"task", "taskloop", "target", "acc"}, token.name);
  });
}

}  // namespace kernport
