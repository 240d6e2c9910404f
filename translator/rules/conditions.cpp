#include "rules/conditions.h"

#include <clang/AST/ParentMapContext.h>
#include <llvm/ADT/StringExtras.h>

#include "analysis/ownership/ownership.h"
#include "rules/initialisers.h"

namespace kernport {
namespace {

using namespace clang;

bool in_device_code(const ParsedUnit& unit, const DynTypedNode& node) {
  return context_of(unit, node).space != Space::host;
}

bool in_macro(const ParsedUnit&, const DynTypedNode& node) {
  return node.getSourceRange().getBegin().isMacroID();
}

bool is_statement(const ParsedUnit& unit, const DynTypedNode& node) {
  return llvm::any_of(unit.ast.getParents(node), [&](const DynTypedNode& parent) {
    return parent.get<CompoundStmt>() || (parent.get<FullExpr>() && is_statement(unit, parent));
  });
}

bool has_side_effects(const ParsedUnit& unit, const DynTypedNode& node) {
  const auto* expression = node.get<Expr>();
  return !expression || expression->HasSideEffects(unit.ast);
}

bool scope_owns(const ParsedUnit& unit, const DynTypedNode& node) {
  const VarDecl* pointer =
      node.get<VarDecl>() ? node.get<VarDecl>() : variable_of(node.get<Expr>());
  return pointer &&
         llvm::any_of(find_ownership(unit, index_unit(unit))->owners, [&](const Owner& owner) {
           return owner.holder->kind == Holder::Kind::local && owner.holder->variable == pointer &&
                  owner.reason.empty();
         });
}

const Decl* declaration_of(const DynTypedNode& node) {
  const auto* expression = node.get<Expr>();
  if (!expression) return node.get<Decl>();
  expression = expression->IgnoreUnlessSpelledInSource();
  if (const auto* call = dyn_cast<CallExpr>(expression)) return call->getCalleeDecl();
  if (const auto* member = dyn_cast<MemberExpr>(expression)) return member->getMemberDecl();
  const auto* reference = dyn_cast<DeclRefExpr>(expression);
  return reference ? reference->getDecl() : nullptr;
}

const std::map<StringRef, NodeFact>& facts() {
  static const std::map<StringRef, NodeFact> table = {
      {"in_device_code", in_device_code}, {"in_macro", in_macro},
      {"is_statement", is_statement},     {"has_side_effects", has_side_effects},
      {"scope_owns", scope_owns},         {"can_initialise", can_initialise}};
  return table;
}

}  // namespace

NodeFact find_node_fact(StringRef name) {
  const auto found = facts().find(name);
  return found == facts().end() ? nullptr : found->second;
}

std::string declaration_key(const ParsedUnit& unit, const DynTypedNode& node) {
  const Decl* declaration = declaration_of(node);
  if (!declaration) return {};
  if (const auto* function = dyn_cast<FunctionDecl>(declaration)) return key_of(unit, *function);
  if (const auto* parameter = dyn_cast<ParmVarDecl>(declaration))
    if (const auto* function = dyn_cast<FunctionDecl>(parameter->getDeclContext()))
      return fmt::format("{}#{}", key_of(unit, *function), parameter->getFunctionScopeIndex());
  if (const auto* variable = dyn_cast<VarDecl>(declaration);
      variable && variable->hasExternalFormalLinkage() && !variable->isTemplated())
    return variable->getQualifiedNameAsString();
  const Span place = unit.locator.position(declaration->getCanonicalDecl()->getLocation());
  return place ? fmt::format("{}:{}", place.file->path(), place.begin) : "";
}

std::string node_fact_names() { return llvm::join(llvm::make_first_range(facts()), ", "); }

}  // namespace kernport
