#include "analysis/kernels/kernel_reach.h"

#include "analysis/core/owned_text.h"

namespace kernport {

using namespace clang;

ReachFinder::ReachFinder(const ParsedUnit& unit, const UnitIndex& index, EffectCache& effects)
    : unit_(unit), effects_(effects), damaged_(find_damaged_functions(unit, index)) {
  for (const FunctionDecl* function : index.functions)
    if (space_of(*function) != Space::host && !name_of(function).empty() &&
        has(effects.of(*function), Effects::waits | Effects::ambient))
      needing_threads_.insert(name_of(function));
}

// To wait, code must pass its Acc on, or call the runtime or a function that does so by itself.
bool ReachFinder::may_wait_in_other_builds(const FunctionDecl& function) const {
  const StringRef acc = acc_name_of(function);
  const auto may_wait = [&](const Token* token) {
    if (token->name.empty()) return false;
    if (token->name == acc) return !token[1].is(tok::period);
    return needing_threads_.contains(token->name) ||
           llvm::is_contained(
               {"yield", "yielding", "nanosleep", "lockstep", "converge_warp", "current_acc"},
               token->name);
  };
  return llvm::any_of(unit_.dormant.in(unit_.locator.extent(function.getBody()->getSourceRange())),
                      [&](const Dormant& code) { return llvm::any_of(code.tokens, may_wait); });
}

void ReachFinder::add(const FunctionDecl& kernel, KernelReach& reach) {
  reach.effects |= effects_.of(kernel);
  llvm::SetVector<const FunctionDecl*> reached;
  reached.insert(&kernel);
  const auto note = [&](StringRef reason, const FunctionDecl& function) {
    if (reach.why_threads_wait.empty())
      reach.why_threads_wait = fmt::format(fmt::runtime(reason.str()), function.getNameAsString());
  };
  for (size_t i = 0; i < reached.size(); ++i) {
    const FunctionDecl& function = *reached[i];
    const Behaviour& own = effects_.behaviour(function);
    reached.insert_range(own.callees);
    if (!needs_definition(unit_, function)) continue;
    reach.is_damaged |= !damaged_.empty() && damaged_.contains(key_of(unit_, function));
    reach.keeps_acc |= has_annotation(function.getDefinition(), keeps_acc_mark);
    if (!function.hasBody()) {
      note("its threads may wait in '{}', which this unit does not define", function);
    } else if (may_wait_in_other_builds(*function.getDefinition())) {
      reach.effects |= Effects::opaque;
      reach.hides_waits = true;
      note("its threads may wait in an arm of '{}' for other builds", function);
    } else if (has(own.effects, Effects::opaque)) {
      note("its threads may wait in code that '{}' calls and that cannot be seen", function);
    }
  }
  note("its threads may wait", kernel);
}

}  // namespace kernport
