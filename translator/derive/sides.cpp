#include "derive/sides.h"

namespace kernport {

using namespace clang;

Sides::Sides(const ParsedUnit& unit, const UnitIndex& index, EffectCache& effects) {
  std::vector<const FunctionDecl*> unread;
  for (const FunctionDecl* function : index.concrete_functions)
    if (space_of(*function) != Space::host) unread.push_back(function);
  while (!unread.empty()) {
    const FunctionDecl* function = unread.back()->getDefinition();
    unread.pop_back();
    if (function && reached_.insert(function).second)
      llvm::append_range(unread, effects.behaviour(*function).callees);
  }
  for (const CallExpr* call : index.calls) {
    const FunctionDecl* callee = call->getDirectCallee();
    if (!callee || !callee->isTemplateInstantiation() ||
        unit.locator.is_user(callee->getLocation()) || callee->isInStdNamespace())
      continue;
    for (const Expr* argument : call->arguments())
      given_to_libraries_.insert(argument->getType()->getAsCXXRecordDecl());
  }
}

bool Sides::runs_only_on_host(const FunctionDecl& function) const {
  return !may_run_on_device(function) && !function.isConstexprSpecified() &&
         !(function.getOverloadedOperator() == OO_Call &&
           given_to_libraries_.contains(cast<CXXMethodDecl>(function).getParent()));
}

Text side_of(const FunctionDecl& function, const Rewriter& rewriter) {
  const Space space = space_of(function);
  return rewriter.spell({arithmetic_rule, space == Space::device || space == Space::kernel
                                              ? "device-side"
                                              : "either-side"});
}

void walk_own_code(const ParsedUnit& unit, const FunctionDecl& function,
                   llvm::function_ref<void(const Stmt&)> visit) {
  if (!unit.locator.is_user(function.getLocation()) || function.isImplicit()) return;
  SmallVector<const Stmt*> unread(llvm::reverse(code_of(function)));
  while (!unread.empty()) {
    const Stmt* node = unread.pop_back_val();
    if (!node || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, CXXTypeidExpr, ConstantExpr,
                     SubstNonTypeTemplateParmExpr>(node))
      continue;
    visit(*node);
    if (const auto* lambda = dyn_cast<LambdaExpr>(node))
      llvm::append_range(unread, lambda->capture_inits());
    else
      llvm::append_range(unread, node->children());
  }
}

Span own_span(const ParsedUnit& unit, SourceRange range) {
  const Span span = unit.locator.span(range);
  return span && !span.file->directive_at(span.begin) ? span : Span();
}

}  // namespace kernport
