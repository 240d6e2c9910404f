#include "rewrite/off_regions.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {

void respect_off_regions(const RuleSet& rules, UnitFacts& facts) {
  std::set<std::string> left_kernels;
  for (auto& [key, function] : facts.graph.functions) {
    if (llvm::none_of(function.signatures, [](const Signature& s) { return is_off(s.name); }))
      continue;
    function.fixed = true;
    if (function.space == Space::kernel) left_kernels.insert(key);
  }
  for (const CallSite& call : facts.graph.calls)
    if (is_off(call.open_paren)) facts.graph.functions.at(call.callee).fixed = true;

  KernelFacts& kernels = facts.kernels;
  std::erase_if(kernels.definitions,
                [&](const KernelDefinition& kernel) { return left_kernels.contains(kernel.key); });
  std::erase_if(kernels.launches, [&](const auto& entry) {
    const Launch& launch = entry.second;
    if (llvm::any_of(launch.kernels, [&](auto& key) { return left_kernels.contains(key); }))
      return true;
    if (!is_off(launch.position)) return false;
    if (const Rule* rule = rules.find("input.off-region"); rule && !launch.kernels.empty())
      facts.findings.diagnostics.insert(
          diagnose(launch.position, Severity::warning, rule->id,
                   "this launch is left as CUDA, but its kernel is translated; turn translation "
                   "off round the kernel too"));
    return true;
  });
}

}  // namespace kernport
