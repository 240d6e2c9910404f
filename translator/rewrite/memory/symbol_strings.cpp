// Device variables that a host call names in a string, which CUDA took until version 5.

#include "analysis/core/unit_index.h"
#include "rewrite/unit_rewrite.h"

namespace kernport {

using namespace clang;

namespace {

constexpr StringRef rule = "memory.symbol-string";

const StringLiteral* symbol_string(const ParsedUnit& unit, const CallExpr& call) {
  const FunctionDecl* callee = call.getDirectCallee();
  if (!name_of(callee).starts_with("cuda") || unit.locator.is_user(callee->getLocation()))
    return nullptr;
  for (const auto [parameter, argument] : llvm::zip(callee->parameters(), call.arguments()))
    if (name_of(parameter) == "symbol")
      return dyn_cast<StringLiteral>(argument->IgnoreParenCasts());
  return nullptr;
}

bool names_device_variable(const ParsedUnit& unit, const StringLiteral& literal) {
  if (!literal.isOrdinary()) return false;
  const DeclarationName name(&unit.ast.Idents.get(literal.getString()));
  return llvm::any_of(unit.ast.getTranslationUnitDecl()->lookup(name), [&](const NamedDecl* found) {
    return isa<VarDecl>(found) &&
           (found->hasAttr<CUDADeviceAttr>() || found->hasAttr<CUDAConstantAttr>()) &&
           unit.ast.getSourceManager().isBeforeInTranslationUnit(
               found->getCanonicalDecl()->getLocation(), literal.getBeginLoc());
  });
}

}  // namespace

void rewrite_symbol_strings(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter) {
  for (const CallExpr* call : index.calls) {
    const StringLiteral* literal = symbol_string(unit, *call);
    if (!literal || rewriter.rules().is_disabled(rule)) continue;
    const Span span = unit.locator.span(literal->getSourceRange());
    const bool is_mended =
        span && span.text().starts_with("\"") && names_device_variable(unit, *literal);
    if (is_mended)
      rewriter.replace(span, {rule, "variable"}, {{"name", literal->getString().str()}});
    rewriter.report(unit.locator.position(literal->getBeginLoc()), Severity::warning, rule.str(),
                    is_mended ? "since CUDA 5 a string is no symbol; its variable is passed instead"
                              : "since CUDA 5 a string is no symbol, so this call fails");
  }
}

}  // namespace kernport
