// The qualifiers of lambdas, for a target whose device functions are compiled for the host too.

#include "analysis/core/unit_index.h"
#include "rewrite/unit_rewrite.h"

namespace kernport {

using namespace clang;

namespace {

void rewrite_lambda(const ParsedUnit& unit, const LambdaExpr& lambda, bool is_in_device_code,
                    Rewriter& rewriter) {
  constexpr StringRef rule = "qualifiers.lambdas";
  const SourceRange brackets = lambda.getIntroducerRange();
  const Span captures = unit.locator.span(brackets);
  if (!brackets.getBegin().isFileID() || !brackets.getEnd().isFileID() || !captures) return;
  const Token* first = captures.file->token_from(captures.end);
  const Token* end = first;
  bool is_for_device = false;
  for (; end->name == "__host__" || end->name == "__device__"; ++end)
    is_for_device |= end->name == "__device__";
  if (!is_for_device) return;
  // There it needs none, and with them nvcc would hold it to the limits of one that is launched.
  if (is_in_device_code)
    rewriter.add({.span = {captures.file, captures.end, end[-1].span.end}, .rule = rule.str()});
  else if (captures.text() == "[=]" && end->is(tok::l_paren))
    rewriter.replace({captures.file, captures.begin, end->span.begin}, {rule, "by-value"});
}

}  // namespace

void rewrite_lambdas(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter) {
  for (const FunctionDecl* function : index.functions)
    if (&pattern_of(*function) == function && function->doesThisDeclarationHaveABody())
      for_each<LambdaExpr>(function->getBody(), [&](const LambdaExpr& lambda) {
        const Space space = context_of(unit, DynTypedNode::create(lambda)).space;
        rewrite_lambda(unit, lambda, space == Space::device || space == Space::kernel, rewriter);
      });
}

}  // namespace kernport
