#include "derive/calls.h"

#include <llvm/ADT/StringExtras.h>

#include "analysis/kernels/shared_addresses.h"
#include "derive/block_form.h"

namespace kernport {

using namespace clang;

namespace {

constexpr StringRef atomics_rule = "atomics.shared", inline_math_rule = "math.exp-log",
                    math_rule = "derive.math";

std::optional<Edit> math_variant(const ParsedUnit& unit, const FunctionDecl& caller,
                                 const CallExpr& call, const Rewriter& rewriter) {
  const StringRef name = name_of(call.getDirectCallee());
  const auto is_number = [&](const Expr* argument) {
    const QualType type = argument->IgnoreUnlessSpelledInSource()->getType();
    return type->isBuiltinType() || (name.starts_with("sincos") && type->isPointerType());
  };
  if (!llvm::all_of(call.arguments(), is_number) ||
      unit.locator.span(call.getCallee()->getSourceRange()).text().contains('<'))
    return std::nullopt;
  const RuleSet& rules = rewriter.rules();
  // The host keeps its own library's results.
  if (!rules.is_disabled(inline_math_rule) && rules.has_template(inline_math_rule, name) &&
      space_of(caller) != Space::host_device && space_of(caller) != Space::host)
    return Edit{.text = rewriter.spell({inline_math_rule, name}), .rule = inline_math_rule.str()};
  const std::string listed = rules.find(math_rule)->text.templates.at("functions");
  const auto names = llvm::split(listed, ' ');
  if ((!llvm::is_contained(names, name) &&
       !(name.ends_with("f") && llvm::is_contained(names, name.drop_back()))) ||
      (name == "abs" && !call.getType()->isIntegerType()) || call.isEvaluatable(unit.ast))
    return std::nullopt;
  return Edit{.text = rewriter.spell({math_rule, "function"},
                                     {{"side", side_of(caller, rewriter)}, {"name", name.str()}}),
              .rule = math_rule.str()};
}

// The edit of a call's callee, if it has a variant.
std::optional<Edit> variant_of(const ParsedUnit& unit, const FunctionDecl& caller,
                               const LocalVariables& locals, const CallExpr& call,
                               const Rewriter& rewriter) {
  const FunctionDecl* callee = call.getDirectCallee();
  if (!callee || unit.locator.is_user(callee->getLocation())) return std::nullopt;
  if (!is_runtimes(unit, *callee))
    return callee->isInStdNamespace() || callee->isExternC()
               ? math_variant(unit, caller, call, rewriter)
               : std::nullopt;
  const StringRef name = cuda_name_of(*callee, rewriter.rules(), atomics_rule);
  if (!rewriter.rules().has_template(atomics_rule, name) || !is_shared_atomic(unit, locals, call))
    return std::nullopt;
  return Edit{.text = rewriter.spell({atomics_rule, name}), .rule = atomics_rule.str()};
}

}  // namespace

void derive_calls(const ParsedUnit& unit, const UnitIndex& index, const OwnedText& owned,
                  const Sides& sides, Rewriter& rewriter) {
  // The instantiations of a template share its text, so all must have the same variant.
  std::map<Span, std::optional<Edit>> variants;
  for (const FunctionDecl* function : index.concrete_functions) {
    if (!sides.may_run_on_device(*function)) continue;
    const LocalVariables locals(unit, *function);
    for_each<CallExpr>(function->getBody(), [&](const CallExpr& call) {
      const SourceRange callee = call.getCallee()->getSourceRange();
      if (!callee.getBegin().isFileID() || !callee.getEnd().isFileID() ||
          isa<CXXOperatorCallExpr>(call))
        return;
      const std::optional<Edit> variant = variant_of(unit, *function, locals, call, rewriter);
      if (auto& known = variants.try_emplace(unit.locator.span(callee), variant).first->second;
          known != variant)
        known.reset();
    });
  }
  for (auto& [callee, variant] : variants)
    if (variant) rewriter.add({callee, variant->text, variant->rule});

  for (const Side side : {Side::block, Side::region}) {
    for (const Span callee : owned.in_step_values) rewriter.remove(callee, members_rule, side);
    for (const Span callee : owned.convergences)
      rewriter.add({callee, "void", members_rule.str(), side});
  }
}

}  // namespace kernport
