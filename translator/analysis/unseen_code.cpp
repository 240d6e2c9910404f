#include "analysis/unseen_code.h"

namespace kernport {

using namespace clang;

namespace {

bool is_dead(const Arm& arm) { return arm.directive->span.text().ends_with("if 0"); }

bool is_in_dead_arm(Span token) {
  return llvm::any_of(token.file->conditionals(), [&](const Conditional& conditional) {
    return llvm::any_of(conditional.arms,
                        [&](const Arm& arm) { return arm.body.contains(token) && is_dead(arm); });
  });
}

bool may_write(const Token* name, const VarDecl& variable) {
  const auto steps = [](const Token& token) {
    return token.is(tok::plusplus) || token.is(tok::minusminus);
  };
  if (variable.getType().isConstQualified()) return false;
  const bool has_parts = !variable.getType()->isScalarType();
  const Token* next = name + 1;
  for (int depth = 0; has_parts && (depth > 0 || next->is(tok::l_square) || next->is(tok::period));
       next += next->is(tok::period) ? 2 : 1) {
    if (next->is(tok::semi) || next->is(tok::r_brace)) return true;
    depth += next->is(tok::l_square) - next->is(tok::r_square);
  }
  const StringRef after = next->span.text();
  const bool is_addressed =
      name[-1].is(tok::amp) && name[-2].name.empty() && (has_parts || !next->is(tok::l_square));
  return steps(name[-1]) || steps(*next) || is_addressed ||
         (after.ends_with("=") && !llvm::is_contained({"==", "!=", "<=", ">="}, after));
}

}  // namespace

std::vector<UnseenUse> find_unseen_uses(const ParsedUnit& unit, const FunctionDecl& function,
                                        const LocalVariables& locals) {
  const Span body = unit.locator.extent(function.getBody()->getSourceRange());
  // In the order of the text, so the last scope that holds a name is the innermost.
  std::map<StringRef, std::vector<std::pair<Span, const VarDecl*>>> scopes;
  std::set<Span> seen;
  for (const ParmVarDecl* parameter : function.parameters())
    scopes[name_of(parameter)].emplace_back(body, parameter);
  walk(function.getBody(), [&](const Stmt& node) {
    if (const auto* reference = dyn_cast<DeclRefExpr>(&node))
      seen.insert(unit.locator.token(reference->getLocation()));
    const auto* statement = dyn_cast<DeclStmt>(&node);
    if (!statement) return;
    const Span scope = unit.locator.extent(locals.parent(statement)->getSourceRange());
    for (const auto* variable : llvm::make_filter_range(statement->decls(), llvm::IsaPred<VarDecl>))
      if (const Span name = unit.locator.position(variable->getLocation()); scope.contains(name)) {
        seen.insert(unit.locator.token(variable->getLocation()));
        scopes[name_of(cast<VarDecl>(variable))].emplace_back(name.through(scope),
                                                              cast<VarDecl>(variable));
      }
  });

  std::vector<UnseenUse> uses;
  for (const Token& token : body.file->tokens_in(body)) {
    const auto candidates = token.name.empty() ? scopes.end() : scopes.find(token.name);
    if (candidates == scopes.end() || token.directive >= 0 || seen.contains(token.span) ||
        llvm::is_contained({tok::period, tok::arrow, tok::coloncolon}, (&token)[-1].kind) ||
        is_in_dead_arm(token.span))
      continue;
    for (const auto& [scope, variable] : llvm::reverse(candidates->second)) {
      if (!scope.contains(token.span)) continue;
      if (variable->hasLocalStorage())
        uses.push_back({token.span, variable, may_write(&token, *variable)});
      break;
    }
  }
  return uses;
}

std::vector<Token> dormant_code(const ParsedUnit& unit, const Conditional& conditional) {
  std::vector<Token> code;
  for (const Arm& arm : conditional.arms)
    if (!unit.preprocessor.taken_arms.contains(arm.directive))
      for (const Token& token : conditional.lines.file->tokens_in(arm.body))
        if (token.directive < 0 && !is_in_dead_arm(token.span)) code.push_back(token);
  return code;
}

std::vector<Token> dormant_code(const ParsedUnit& unit, Span text) {
  std::vector<Token> code;
  for (const Conditional& conditional : text.file->conditionals())
    if (text.contains(conditional.arms.front().directive->span))
      llvm::append_range(code, dormant_code(unit, conditional));
  return code;
}

}  // namespace kernport
