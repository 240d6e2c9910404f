// A reset of the device gives its variables their first values. A CPU has no list of them, so each
// is named to the runtime.

#include "rewrite/project_rewrite.h"

namespace kernport {

void rewrite_resets(const ProjectFacts& facts, Rewriter& rewriter) {
  constexpr llvm::StringRef rule = "variables.reset";
  const ModuleFacts& module = facts.merged.module;
  // The stand-in sees one file, and another may reset the device.
  if (!module.works_after_reset && !rewriter.rules().has(Capability::one_module)) return;
  std::map<std::pair<Span, Side>, Text> texts;
  for (const ResetVariable& variable : module.reset_variables) {
    if (variable.semicolon)
      texts
          .try_emplace({variable.semicolon, variable.has_host_copy ? Side::device : Side::both},
                       variable.semicolon)
          .first->second += rewriter.spell({rule, variable.starts_as_zero ? "zero" : "initial"},
                                           {{"name", variable.name.text().str()}});
    else if (module.works_after_reset)
      rewriter.hidden(variable.position, "this variable, which a reset of the device restores,");
  }
  for (const auto& [place, text] : texts)
    rewriter.add({place.first, text, rule.str(), place.second});
}

}  // namespace kernport
