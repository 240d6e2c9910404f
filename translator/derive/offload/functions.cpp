#include "derive/offload/device_code.h"
#include "derive/offload/offload.h"

namespace kernport {

using namespace clang;

namespace {

void mark_external(const ParsedUnit& unit, const FunctionDecl& function, Model model,
                   Rewriter& rewriter) {
  const bool is_sycl = model == Model::sycl;
  const SourceRange range =
      is_sycl ? SourceRange(function.getInnerLocStart()) : full_range(unit, function);
  const Span whole = unit.locator.extent(range);
  if (!whole) return;
  const ArrayRef<Token> tokens = whole.file->tokens_in(whole);
  rewriter.replace(tokens.front().span, {offload_rule, "external"},
                   {{"first", tokens.front().span}});
  if (!is_sycl)
    rewriter.replace(tokens.back().span, {offload_rule, "end-external"},
                     {{"last", tokens.back().span}});
}

}  // namespace

void mark_device_functions(const ParsedUnit& unit, const UnitIndex& index, Model model,
                           Rewriter& rewriter) {
  for (const FunctionDecl* function : index.functions)
    if (const FunctionDecl& written = pattern_of(*function); may_be_in_another_unit(*function))
      if (const FunctionDecl* marked =
              model == Model::sycl ? written.getFirstDecl() : written.getDefinition())
        mark_external(unit, *marked, model, rewriter);
  for (const FunctionDecl* function : index.concrete_functions)
    for_each<IfStmt>(function->getBody(), [&](const IfStmt& branch) {
      if (!chooses_side(unit, branch)) return;
      if (const Span condition = own_span(unit, {branch.getLParenLoc(), branch.getRParenLoc()}))
        rewriter.replace(condition, {offload_rule, "in-kernel"});
    });
}

void shield_host_openmp(const SourceFile& file, Rewriter& rewriter) {
  for (const Token& token : file.tokens())
    if (token.name == "_OPENMP") rewriter.replace(token.span, {offload_rule, "openmp-macro"});
  // Vector forms have simd pragmas, and those of host code are under a test of that macro.
  for (const Directive& directive : file.directives())
    if (const ArrayRef<Token> words = directive.operands;
        directive.name == "pragma" && words.size() > 1 && words[0].name == "omp" &&
        words[1].name != "simd")
      rewriter.replace(directive.span, {offload_rule, "host-pragma"},
                       {{"words", words.front().span.through(directive.span)}});
}

}  // namespace kernport
