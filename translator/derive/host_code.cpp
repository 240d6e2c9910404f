#include "derive/host_code.h"

#include <clang/AST/ASTLambda.h>

namespace kernport {

using namespace clang;

namespace {

constexpr StringRef host_rule = "derive.host-code";

// The token after or before which the function takes an attribute.
std::optional<Edit> marked_as_host(const ParsedUnit& unit, const FunctionDecl& function,
                                   const Rewriter& rewriter) {
  if (function.hasAttr<AlwaysInlineAttr>() || function.isDefaulted()) return std::nullopt;
  const Text mark = rewriter.spell({host_rule, "attribute"});
  if (!isLambdaCallOperator(&function)) {
    for (const SourceLocation start :
         {function.getInnerLocStart(), function.getQualifier()
                                           ? function.getQualifierLoc().getBeginLoc()
                                           : function.getLocation()})
      if (const Span word = start.isFileID() ? unit.locator.token(start) : Span())
        return Edit{word, mark + " " + word, host_rule.str()};
    return std::nullopt;
  }
  const SourceLocation start = cast<CXXMethodDecl>(function).getParent()->getBeginLoc();
  const Span open = start.isFileID() ? unit.locator.token(start) : Span();
  const Token* last = open ? open.file->closing(*open.file->token_from(open.begin)) : nullptr;
  if (last && last[1].is(tok::l_brace)) return Edit{last->span, "]() " + mark, host_rule.str()};
  last = last && last[1].is(tok::l_paren) ? open.file->closing(last[1]) : nullptr;
  if (!last) return std::nullopt;
  return Edit{last->span, ") " + mark, host_rule.str()};
}

// g++ takes the end of such a function for unreachable, once it optimises.
bool can_end_with_blank_result(const FunctionDecl& function) {
  const QualType type = function.getReturnType();
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  const auto* body = dyn_cast<CompoundStmt>(function.getBody());
  return body && body->getRBracLoc().isFileID() &&
         !isa_and_nonnull<ReturnStmt>(body->body_back()) && !function.isMain() &&
         !function.getDeclaredReturnType()->getContainedAutoType() &&
         (type->isScalarType() || (record && record->isAggregate() && record->isTrivial()));
}

// The flag that gives kernels their vector loops would also wake the host's.
void keep_pragmas_idle(const ParsedUnit& unit, const FunctionDecl& function, Rewriter& rewriter) {
  const Span body = unit.locator.extent(function.getBody()->getSourceRange());
  if (!body || !body.text().contains("simd")) return;
  for (const Directive& directive : body.file->directives())
    if (body.contains(directive.span) && directive.name == "pragma" &&
        !directive.operands.empty() && directive.operands[0].name == "omp")
      rewriter.replace(directive.span, {host_rule, "pragma"}, {{"pragma", directive.span}});
}

}  // namespace

void shield_host_code(const ParsedUnit& unit, const UnitIndex& index, const Sides& sides,
                      Rewriter& rewriter) {
  // The instantiations of a template share its text, so all must agree.
  struct Agreed {
    const FunctionDecl* function;
    bool is_host = true, needs_result = true;
  };
  std::map<Span, Agreed> functions;
  for (const FunctionDecl* function : index.concrete_functions) {
    if (function->isImplicit() && !isLambdaCallOperator(function)) continue;
    const Span end = unit.locator.position(function->getBody()->getEndLoc());
    if (!end) continue;
    Agreed& agreed = functions.try_emplace(end, &pattern_of(*function)).first->second;
    agreed.is_host &= sides.runs_only_on_host(*function);
    agreed.needs_result &= can_end_with_blank_result(*function);
  }
  for (const auto& [end, agreed] : functions) {
    if (agreed.needs_result) rewriter.replace(end, {host_rule, "result"}, {{"end", end}});
    if (!agreed.is_host || !agreed.function->getBody()) continue;
    if (std::optional<Edit> edit = marked_as_host(unit, *agreed.function, rewriter))
      rewriter.add(std::move(*edit));
    keep_pragmas_idle(unit, *agreed.function, rewriter);
  }
}

}  // namespace kernport
