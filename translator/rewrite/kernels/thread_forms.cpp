#include "rewrite/kernels/thread_forms.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {

std::set<std::string> find_unused_thread_forms(const CallGraph& graph, const SignaturePlan& plan,
                                               const Twins& twins,
                                               const std::set<std::string>& kernels) {
  std::set<llvm::StringRef> named_unseen(graph.probed_names.begin(), graph.probed_names.end());
  for (const FunctionFacts& function : llvm::make_second_range(graph.functions))
    named_unseen.insert(function.dormant_calls.begin(), function.dormant_calls.end());
  std::set<std::string> unused;
  for (const Twin& twin : twins.all()) {
    const FunctionFacts& function = graph.functions.at(twin.key);
    if (plan.gains_acc.contains(twin.key) ||
        (function.space == Space::device && !function.visible_to_other_units &&
         !named_unseen.contains(function.name)))
      unused.insert(twin.key);
  }
  for (size_t before = 0; std::exchange(before, unused.size()) != unused.size();)
    for (const CallSite& use : llvm::concat<const CallSite>(graph.calls, graph.references)) {
      const std::string& caller = use.caller.function;
      const auto found = graph.functions.find(caller);
      const bool has_own_overload = found != graph.functions.end() &&
                                    found->second.space == Space::host &&
                                    plan.gains_acc.contains(use.callee);
      if (!has_own_overload && !(twins.is_called_at(use.open_paren) &&
                                 (kernels.contains(caller) || unused.contains(caller))))
        unused.erase(use.callee);
    }
  return unused;
}

}  // namespace kernport
