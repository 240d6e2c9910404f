#include "rewrite/kernels/lanes_in_step.h"

#include "analysis/core/unit_index.h"
#include "analysis/core/waiting.h"
#include "analysis/kernels/arch_arms.h"
#include "derive/in_step.h"

namespace kernport {

using namespace clang;

void rewrite_exchanges(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter,
                       UnitFacts& facts) {
  if (!rewriter.rules().has(Capability::fibers) || rewriter.rules().is_disabled(in_step_rule) ||
      !unit.errors.empty())
    return;
  // Kernels seem to run the host's arms in the host pass, so a device pass is left to decide.
  if (!unit.ast.getLangOpts().CUDAIsDevice && mentions_arch(unit.preprocessor)) return;
  EffectCache effects(unit);
  Exchanges exchanges;
  for (const FunctionDecl* function : index.concrete_functions) {
    if (space_of(*function) != Space::kernel) continue;
    const auto sizes = facts.block_sizes.find(key_of(unit, *function));
    find_exchanges(unit, effects, *function,
                   sizes == facts.block_sizes.end() ? SizeSet() : sizes->second, exchanges);
  }
  // Another rule has those through volatile memory, which block form can express.
  exchanges.remove_if([&](const auto& entry) {
    const FunctionDecl& function = *entry.second.paths.front().back().function;
    return llvm::is_contained(find_waits(unit, function).lockstep_stores, entry.first);
  });
  for (const Exchange& exchange : llvm::make_second_range(exchanges))
    for (const CallPath& path : exchange.paths)
      for (const Site& site : path)
        if (const auto found = facts.graph.functions.find(key_of(unit, *site.function));
            found != facts.graph.functions.end() &&
            unit.locator.is_user(site.function->getLocation()))
          found->second.effects |= Effects::spin;
  for (const InStepStore& one : keep_lanes_in_step(unit, exchanges, rewriter))
    rewriter.report(one.store, Severity::warning, in_step_rule.str(),
                    fmt::format("a warp's lanes exchange data between this store and line {} with "
                                "no barrier; a host runs them in step",
                                one.other.file->line(one.other.begin)));
}

}  // namespace kernport
