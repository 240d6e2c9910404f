// What g++, and so nvcc, takes beyond the standard, and Clang does not.

#include <clang/Basic/DiagnosticSema.h>

#include "analysis/core/unit_index.h"
#include "rewrite/dialect/repairs.h"

namespace kernport {

using namespace clang;

namespace {

constexpr StringRef extensions_rule = "dialect.extensions";

// To Clang no two types with a variable length are the same, so the cast names its target's.
void cast_to_target(Span error, Repairer& repairer) {
  const ArrayRef<Token> words = statement_round(error);
  const Token* equal = llvm::find_if(words, [](const Token& t) { return t.is(tok::equal); });
  if (words.end() - equal < 4) return;
  const Token* name = equal[-1].is(tok::r_square) ? error.file->token_from(error.begin) : equal - 1;
  const Token *open = equal + 1, *close = error.file->closing(*open);
  if (open->name.ends_with("_cast")) {
    close = std::find_if(++open, words.end(), [](const Token& t) { return t.is(tok::greater); });
    if (close == words.end()) return;
  }
  if (close && !name->name.empty() && close[-1].is(tok::r_square))
    repairer.replace(open->span.between(close->span), extensions_rule, "type-of",
                     {{"name", name->span}});
}

// An array of variable length that starts as zeros is cleared by a statement.
void clear_by_statement(Span error, Repairer& repairer) {
  const ArrayRef<Token> words = statement_round(error);
  const Token *open = words.end(), *end = error.file->tokens().end();
  const Token* name = error.file->token_from(error.begin);
  while (name != words.begin() &&
         (name->name.empty() || !name[1].is(tok::l_square) || name[-1].is(tok::l_square)))
    --name;
  if (open == end || !open->is(tok::l_brace) || !name[1].is(tok::l_square)) return;
  int depth = 0;
  for (const Token* token = open; token != end; ++token) {
    depth += token->is(tok::l_brace) - token->is(tok::r_brace);
    if (depth == 0 && token + 1 != end && token[1].is(tok::semi))
      repairer.replace((open[-1].is(tok::equal) ? open - 1 : open)->span.through(token->span),
                       extensions_rule, "clearing", {{"name", name->span}});
    if (depth == 0) return;
    if (token->span.text().find_first_not_of("{},0.fF") != StringRef::npos) return;
  }
}

void count_in_bytes(const ParsedUnit& unit, const ParseError& error, Repairer& repairer) {
  const Span sign = unit.locator.token(error.location);
  const bool changes_it = sign && sign.text().size() == 2;
  for (const SourceRange& range : error.ranges)
    if (const Span pointer = unit.locator.span(range))
      repairer.replace(pointer, extensions_rule,
                       changes_it ? "byte-pointer-variable" : "byte-pointer",
                       {{"pointer", pointer}});
}

// A later label may jump past a declaration, but not past an initialiser.
void part_initialisers(const ParsedUnit& unit, const SwitchStmt& choice, Repairer& repairer) {
  const auto* body = dyn_cast_or_null<CompoundStmt>(choice.getBody());
  if (!body) return;
  bool is_jumped = false;
  for (const Stmt* statement : llvm::reverse(body->body())) {
    const Stmt* inner = statement;
    while (const auto* label = dyn_cast<SwitchCase>(inner)) inner = label->getSubStmt();
    const auto* declaration = dyn_cast<DeclStmt>(inner);
    const auto* variable = declaration && declaration->isSingleDecl()
                               ? dyn_cast<VarDecl>(declaration->getSingleDecl())
                               : nullptr;
    if (is_jumped && variable && variable->hasLocalStorage() && variable->hasInit() &&
        variable->getInitStyle() == VarDecl::CInit && variable->getType()->isScalarType() &&
        !variable->getType().isConstQualified() && !variable->getType()->getContainedAutoType())
      if (const Span name = unit.locator.token(variable->getLocation());
          name && name.file->token_from(name.end)->is(tok::equal))
        repairer.insert_after(name, extensions_rule, "assignment", {{"name", name}});
    is_jumped |= inner != statement;
  }
}

}  // namespace

void repair_gnu_extensions(const ParsedUnit& unit, const UnitIndex& index, Repairer& repairer) {
  bool has_jumps = false;
  for (const ParseError& error : unit.errors) {
    const Span place = unit.locator.token(error.location);
    if (!place) continue;
    has_jumps |= error.id == diag::err_switch_into_protected_scope;
    if (error.id == diag::err_variable_object_no_init)
      clear_by_statement(place, repairer);
    else if (error.id == diag::err_typecheck_pointer_arith_void_type)
      count_in_bytes(unit, error, repairer);
    else if (StringRef(error.diagnostic.message).count("(*)[") >= 2)
      cast_to_target(place, repairer);
  }
  if (has_jumps)
    for (const FunctionDecl* function : index.functions)
      for_each<SwitchStmt>(function->getBody(), [&](const SwitchStmt& choice) {
        part_initialisers(unit, choice, repairer);
      });
}

}  // namespace kernport
