#include "derive/calls.h"

#include "analysis/kernels/shared_addresses.h"
#include "derive/block_form.h"

namespace kernport {

using namespace clang;

namespace {

constexpr StringRef atomics_rule = "atomics.shared", math_rule = "math.exp-log";

// The edit of a call's callee, if it has a variant.
std::optional<Edit> variant_of(const ParsedUnit& unit, const LocalVariables& locals,
                               const CallExpr& call, const Rewriter& rewriter) {
  const FunctionDecl* callee = call.getDirectCallee();
  if (!callee || unit.locator.is_user(callee->getLocation())) return std::nullopt;
  const bool is_atomic = is_runtimes(unit, *callee);
  const StringRef rule = is_atomic ? atomics_rule : math_rule;
  const StringRef name =
      is_atomic ? cuda_name_of(*callee, rewriter.rules(), rule) : name_of(callee);
  if (!rewriter.rules().has_template(rule, name) ||
      (is_atomic && !is_shared_atomic(unit, locals, call)))
    return std::nullopt;
  return Edit{.text = rewriter.spell({rule, name}), .rule = rule.str()};
}

}  // namespace

void derive_calls(const ParsedUnit& unit, const UnitIndex& index, const OwnedText& owned,
                  Rewriter& rewriter) {
  // The instantiations of a template share its text, so all must have the same variant.
  std::map<Span, std::optional<Edit>> variants;
  for (const FunctionDecl* function : index.concrete_functions) {
    if (space_of(*function) == Space::host) continue;
    const LocalVariables locals(unit, *function);
    for_each<CallExpr>(function->getBody(), [&](const CallExpr& call) {
      const SourceRange callee = call.getCallee()->getSourceRange();
      if (!callee.getBegin().isFileID() || !callee.getEnd().isFileID() ||
          isa<CXXOperatorCallExpr>(call))
        return;
      std::optional<Edit> variant = variant_of(unit, locals, call, rewriter);
      // The host keeps its own library's results.
      if (variant && variant->rule == math_rule && space_of(*function) == Space::host_device)
        variant.reset();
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
