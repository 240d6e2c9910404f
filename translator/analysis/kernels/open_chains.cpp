#include "analysis/kernels/open_chains.h"

#include "analysis/core/effects.h"
#include "analysis/kernels/arch_arms.h"

namespace kernport {

using namespace clang;

namespace {

// Without the arm, the steps after it must still have their variables and their threads.
bool can_be_left_out(const Stmt* statement) {
  const auto* declarations = dyn_cast<DeclStmt>(statement);
  return !jumps_out_of(statement).any() &&
         (!declarations || llvm::none_of(declarations->decls(), [](const Decl* declaration) {
           const auto* variable = dyn_cast<VarDecl>(declaration);
           return variable && variable->hasLocalStorage();
         }));
}

std::optional<OpenChain> open(const ParsedUnit& unit, const CompoundStmt& block,
                              const Conditional& conditional) {
  const Span lines = conditional.lines;
  const auto taken = llvm::find_if(conditional.arms, [&](const Arm& arm) {
    return unit.preprocessor.taken_arms.contains(arm.directive);
  });
  const Span body =
      taken == conditional.arms.end() ? Span{lines.file, lines.end, lines.end} : taken->body;
  SmallVector<const Stmt*> statements;
  for (const Stmt* statement : block.body()) {
    const Span text = unit.locator.extent(statement->getSourceRange());
    if (body.contains(text))
      statements.push_back(statement);
    else if (overlap(text, lines))
      return std::nullopt;
  }
  const bool is_settled =
      unit.ast.getLangOpts().CUDAIsDevice && tests_only_definition(conditional, arch_macro);
  EffectCache effects(unit);
  const auto waits = [&](const Stmt* statement) {
    return has(effects.of(statement), Effects::barrier | Effects::warp);
  };
  if (!is_settled && (conditional.arms.size() > 1 || llvm::none_of(statements, waits) ||
                      !llvm::all_of(statements, can_be_left_out)))
    return std::nullopt;
  return OpenChain{
      {lines.file, lines.begin, body.begin}, {lines.file, body.end, lines.end}, is_settled};
}

}  // namespace

std::vector<OpenChain> find_open_chains(const ParsedUnit& unit, const CompoundStmt& block,
                                        Span inside) {
  std::vector<OpenChain> chains;
  std::vector<Span> closed;
  if (unit.is_owned) return chains;
  // Chains are listed as they end, so outer ones come later.
  for (const Conditional& conditional : llvm::reverse(inside.file->conditionals())) {
    if (!inside.contains(conditional.lines) || is_opened(conditional, chains) ||
        llvm::any_of(closed, [&](Span outer) { return outer.contains(conditional.lines); }))
      continue;
    if (const auto chain = open(unit, block, conditional))
      chains.push_back(*chain);
    else
      closed.push_back(conditional.lines);
  }
  return chains;
}

bool is_opened(const Conditional& conditional, ArrayRef<OpenChain> chains) {
  return llvm::any_of(chains, [&](const OpenChain& chain) {
    return chain.lines() == conditional.lines || chain.head.contains(conditional.lines) ||
           chain.tail.contains(conditional.lines);
  });
}

}  // namespace kernport
