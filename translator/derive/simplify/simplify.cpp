#include "derive/simplify/simplify.h"

#include <clang/AST/ASTLambda.h>

#include "analysis/block/cut_context.h"
#include "derive/simplify/simplifier.h"

namespace kernport {

using namespace clang;

Span text_to_copy(const ParsedUnit& unit, const FunctionDecl& declaration) {
  const Span text = unit.locator.extent(full_range(unit, declaration));
  if (!text || declaration.doesThisDeclarationHaveABody()) return text;
  const Token* end = text.file->token_from(text.end);
  return end && end->is(tok::semi) ? text.through(end->span) : Span();
}

bool Simplifier::waits(const Stmt* node) const { return has(effects_.of(node), synchronises); }

Span Simplifier::text_of(SourceRange range) const {
  const Span text = unit_.locator.extent(range);
  const auto is_directive = [](const Token& token) { return token.directive >= 0; };
  return text && text == unit_.locator.span(range) &&
                 llvm::none_of(text.file->tokens_in(text), is_directive)
             ? text
             : Span();
}

Span Simplifier::text_of(const Stmt* node) const {
  return node ? text_of(node->getSourceRange()) : Span();
}

Span Simplifier::statement_text(const Stmt& statement) const {
  const SourceRange range = statement.getSourceRange();
  if (!range.getBegin().isFileID() || unit_.locator.span(range) != unit_.locator.extent(range))
    return {};
  return item_of(unit_, statement).text;
}

std::string Simplifier::new_name(StringRef stem, Span place) const {
  return fmt::format("kp_{}_{}_{}", stem, round_, place.begin);
}

bool Simplifier::replace(Span span, const Text& text, Side side) {
  if (!replaced_.emplace(span, side).second) return false;
  findings.edits.insert({span, text, "derive.members", side});
  return true;
}

// One that asks for the thread's indices, and names nothing that the caller could see otherwise.
void Simplifier::write_default_arguments(const CallExpr& call) {
  Text added;
  bool is_needed = false;
  for (const Expr* argument : call.arguments()) {
    const auto* implied = dyn_cast<CXXDefaultArgExpr>(argument);
    if (!implied) continue;
    const Span text = text_of(implied->getExpr());
    if (!text || contains<SourceLocExpr>(implied->getExpr()) ||
        llvm::any_of(text.file->tokens_in(text), [](const Token& token) {
          return !token.name.empty() && token.name != "kp" &&
                 !llvm::is_contained({tok::coloncolon, tok::period}, (&token)[-1].kind);
        }))
      return;
    is_needed |= has(effects_.of(argument), Effects::ambient);
    added += Text(argument == call.getArg(0) ? "" : ", ") + text;
  }
  if (const Span close = text_of(call.getRParenLoc()); is_needed && close)
    replace(close, added + ")");
}

// One that block form lacks becomes two that it has.
void Simplifier::split_vote(const CallExpr& call) {
  const std::string name = "split-" + name_of(call.getDirectCallee()).str();
  if (!rewriter_.rules().has_template("derive.members", name) ||
      !is_runtimes(unit_, *call.getDirectCallee()) || !text_of(&call) ||
      call.getArg(1)->HasSideEffects(unit_.ast))
    return;
  Bindings parts;
  for (const auto [hole, argument] :
       llvm::zip(std::array{"thread", "mask", "value", "matched"}, call.arguments())) {
    if (!text_of(argument)) return;
    parts[hole] = text_of(argument);
  }
  replace(text_of(&call), rewriter_.spell({"derive.members", name}, parts));
}

void Simplifier::simplify_body(const FunctionDecl& function) {
  const LocalVariables locals(unit_, function);
  walk(function.getBody(), [&](const Stmt& node) {
    const Stmt* parent = locals.parent(&node);
    for (const Stmt* outer = parent; outer; outer = locals.parent(outer))
      if (isa<LambdaExpr, StmtExpr>(outer)) return;
    const auto* branch = dyn_cast_or_null<IfStmt>(parent);
    const bool is_statement =
        isa_and_nonnull<CompoundStmt>(parent) ||
        (isa_and_nonnull<SwitchCase>(parent) && cast<SwitchCase>(parent)->getSubStmt() == &node) ||
        (branch && (branch->getThen() == &node || branch->getElse() == &node)) ||
        (parent && is_loop(parent) && loop_body(*parent) == &node);
    if (const auto* declaration = dyn_cast<DeclStmt>(&node);
        declaration && isa<CompoundStmt>(parent))
      simplify_declaration(*declaration, locals, function);
    if (!(is_statement || isa<CallExpr>(node)) || !waits(&node)) return;
    if (const auto* call = dyn_cast<CallExpr>(&node)) {
      write_default_arguments(*call);
      split_vote(*call);
    }
    if (is_loop(&node) && isa<CompoundStmt>(parent) && flag_exits(node, locals, function)) return;
    if (is_statement) is_loop(&node) ? empty_header(node) : hoist(node, locals);
  });
}

Findings simplify(const ParsedUnit& unit, const UnitIndex& index, EffectCache& effects,
                  const KernelsToSimplify& kernels, const Rewriter& rewriter, int round) {
  const auto is_concrete = [](const FunctionDecl& callee) { return !callee.isDependentContext(); };
  if (Simplifier first(unit, effects, rewriter, round);
      first.name_callbacks(effects.reached_from(kernels.with_unseen_calls, is_concrete)))
    return std::move(first.findings);

  const auto reached = effects.reached_from(kernels.refused, [&](const FunctionDecl& callee) {
    return has(effects.of(callee), synchronises);
  });
  Simplifier simplifier(unit, effects, rewriter, round);
  if (kernels.must_have_block_form && simplifier.write_closures_as_classes(index, reached))
    return std::move(simplifier.findings);
  simplifier.make_members_static(index, reached);
  for (const FunctionDecl* function : reached)
    if (!isLambdaCallOperator(function)) simplifier.simplify_body(*function);
  return std::move(simplifier.findings);
}

}  // namespace kernport
