// Gives the variables that may live across a cut declarations which block form can take apart.

#include "analysis/kernels/items.h"
#include "derive/simplify/simplifier.h"

namespace kernport {

using namespace clang;

// Nothing unless every word that could mean the variable is a plain use, which is read from the
// template so that no branch is missed.
std::optional<std::set<Span>> Simplifier::uses_of(const VarDecl& variable, const Stmt& scope,
                                                  const FunctionDecl& function) const {
  const Span name = text_of(variable.getLocation()), end = text_of(scope.getEndLoc());
  if (!name || !end) return std::nullopt;
  std::set<Span> uses, others;
  bool is_copied = false;
  walk(pattern_of(function).getBody(), [&](const Stmt& node) {
    if (const auto* reference = dyn_cast<DeclRefExpr>(&node))
      (reference->getDecl()->getLocation() == variable.getLocation() ? uses : others)
          .insert(text_of(reference->getLocation()));
    const auto* lambda = dyn_cast<LambdaExpr>(&node);
    if (lambda &&
        (lambda->getCaptureDefault() != LCD_ByRef || !lambda->explicit_captures().empty()))
      for_each<DeclRefExpr>(lambda, [&](const DeclRefExpr& reference) {
        is_copied |= reference.getDecl()->getLocation() == variable.getLocation();
      });
  });
  const Span rest = name.between(end);
  const auto is_unexplained = [&](const Token& token) {
    return token.name == variable.getName() && !uses.contains(token.span) &&
           !others.contains(token.span) &&
           !llvm::is_contained({tok::period, tok::arrow, tok::coloncolon}, (&token)[-1].kind);
  };
  if (is_copied || llvm::any_of(rest.file->tokens_in(rest), is_unexplained) ||
      llvm::any_of(
          uses, [&](Span use) { return !rest.contains(use) || use.text() != variable.getName(); }))
    return std::nullopt;
  return uses;
}

// `int a, (*b)[4];` becomes two statements.
bool Simplifier::split_declaration(const DeclStmt& statement) {
  const Span whole = text_of(&statement);
  const auto* first = dyn_cast<VarDecl>(*statement.decl_begin());
  if (!whole || !first || first->getType()->getContainedAutoType()) return false;
  TypeLoc type = first->getTypeSourceInfo()->getTypeLoc();
  while (type.getNextTypeLoc()) type = type.getNextTypeLoc();
  const Span named = unit_.locator.extent(type.getSourceRange());
  if (!named) return false;
  const Token* start = whole.file->token_from(named.end);
  while (!start->name.empty() && start->span != text_of(first->getLocation())) ++start;
  const Span specifiers = whole.through(start[-1].span);
  for (const Decl* declaration : llvm::drop_begin(statement.decls())) {
    const Token* comma =
        whole.file->token_from(unit_.locator.position(declaration->getLocation()).begin);
    while (!comma->is(tok::comma) && comma > start) --comma;
    replace(comma->span, "; " + Text(specifiers) + " ");
  }
  return true;
}

// `int (*row)[8]` becomes `std::enable_if_t<true, int (*)[8]> row`.
bool Simplifier::make_declarator_plain(const VarDecl& variable) {
  const Span name = text_of(variable.getLocation());
  const Span whole =
      text_of({variable.getBeginLoc(), variable.getTypeSourceInfo()->getTypeLoc().getEndLoc()});
  return name && whole.contains(name) && whole.end > name.end && !variable.isConstexpr() &&
         variable.getStorageClass() == SC_None && !variable.getType()->getContainedAutoType() &&
         replace(whole, "std::enable_if_t<true, " + Text({name.file, whole.begin, name.begin}) +
                            Text({name.file, name.end, whole.end}) + "> " + name);
}

void Simplifier::make_pointer(const DeclStmt& statement, const std::set<Span>& uses) {
  const auto& variable = cast<VarDecl>(*statement.getSingleDecl());
  const Span whole = text_of(&statement), name = text_of(variable.getLocation());
  const CXXRecordDecl* record = variable.getType().getNonReferenceType()->getAsCXXRecordDecl();
  if (!whole || waits(&statement) ||
      (record && !record->lookup(unit_.ast.DeclarationNames.getCXXOperatorName(OO_Amp)).empty()))
    return;
  const std::string reference = new_name("object", name);
  if (!replace(whole, Text({name.file, whole.begin, name.begin}) + reference +
                          Text({name.file, name.end, whole.end}) +
                          fmt::format(" auto* const {} = &{};", variable.getName(), reference)))
    return;
  for (const Span use : uses) replace(use, fmt::format("(*{})", variable.getName()));
}

void Simplifier::simplify_declaration(const DeclStmt& statement, const LocalVariables& locals,
                                      const FunctionDecl& function) {
  const auto& scope = cast<CompoundStmt>(*locals.parent(&statement));
  const auto* const first_cut = std::find_if(llvm::find(scope.body(), &statement), scope.body_end(),
                                             [&](const Stmt* later) { return waits(later); });
  if (first_cut == scope.body_end()) return;
  const auto outlives_cut = [&](const VarDecl& variable) {
    const Span cut = unit_.locator.extent((*first_cut)->getSourceRange());
    return llvm::any_of(locals.uses(variable), [&](const LocalVariables::Use& use) {
      return unit_.locator.position(use.reference->getLocation()).begin >= cut.begin;
    });
  };
  const auto lambda_of = [](const VarDecl& variable) {
    return variable.hasInit() ? dyn_cast<LambdaExpr>(variable.getInit()->IgnoreImplicit())
                              : nullptr;
  };
  const auto is_in_parentheses = [&](const Decl* declaration) {
    const auto* variable = dyn_cast<VarDecl>(declaration);
    for (TypeLoc type = variable && variable->hasLocalStorage()
                            ? variable->getTypeSourceInfo()->getTypeLoc()
                            : TypeLoc();
         type; type = type.getNextTypeLoc())
      if (type.getAs<ParenTypeLoc>()) return true;
    return false;
  };
  const auto is_reference = [&](const Decl* declaration) {
    const auto* variable = dyn_cast<VarDecl>(declaration);
    return variable && variable->hasLocalStorage() &&
           variable->getType()->isLValueReferenceType() && !variable->hasAttr<CUDASharedAttr>() &&
           !is_acc(variable->getType()) && !isa<DecompositionDecl>(variable) &&
           outlives_cut(*variable);
  };
  if (!statement.isSingleDecl()) {
    if (llvm::any_of(statement.decls(), is_in_parentheses) ||
        llvm::any_of(statement.decls(), is_reference) || waits(&statement))
      split_declaration(statement);
    return;
  }
  const auto* variable = dyn_cast<VarDecl>(statement.getSingleDecl());
  if (!variable || !variable->hasLocalStorage()) return;
  const LambdaExpr* lambda = lambda_of(*variable);
  if (is_reference(variable) || (lambda && outlives_cut(*variable))) {
    if (const auto uses = uses_of(*variable, scope, function))
      lambda ? write_lambda_at_calls(statement, *lambda, *uses, locals)
             : make_pointer(statement, *uses);
  } else if (is_in_parentheses(variable)) {
    make_declarator_plain(*variable);
  }
}

}  // namespace kernport
