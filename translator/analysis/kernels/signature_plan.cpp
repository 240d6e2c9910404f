#include "analysis/kernels/signature_plan.h"

#include <llvm/ADT/EquivalenceClasses.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>

namespace kernport {
namespace {

bool is_in_macro(Span span) { return span.file->directive_at(span.begin) != nullptr; }

class Planner {
 public:
  Planner(const CallGraph& graph, const std::set<AccUse>& uses,
          const std::set<std::string>& with_arch_arms, bool is_whole_program)
      : graph_(graph), uses_(uses), with_arch_arms_(with_arch_arms) {
    // Functions that share the text of a call or of a parameter list change together or not at all.
    std::map<Span, llvm::StringRef> first_at;
    const auto join_at = [&](Span text, llvm::StringRef key) {
      groups_.unionSets(first_at.try_emplace(text, key).first->second, key);
    };
    for (const auto& [key, function] : graph.functions) {
      groups_.insert(key);
      if (function.space == Space::device || function.space == Space::host_device)
        keys_by_name_.emplace(function.name, key);
      for (const Signature& signature : function.signatures)
        if (signature.open_paren) join_at(signature.open_paren, key);
    }
    for (const CallSite& call : graph.calls) {
      join_at(call.open_paren, call.callee);
      calls_to_[call.callee].push_back(&call);
    }
    for (const auto& [key, function] : graph.functions)
      if (function.fixed || !function.defined || graph.probed_names.contains(function.name) ||
          (function.visible_to_other_units && !is_whole_program) ||
          llvm::any_of(function.signatures, [](const Signature& s) { return !s.open_paren; }))
        fix(key);
  }

  SignaturePlan plan() && {
    do propagate();
    while (fix_offenders());
    for (const AccUse& use : needs_)
      if (!use.context.in_body) plan_.ambient_spans.insert(use.span);
    std::set<std::string> ambient;
    for (const AccUse& use : needs_) {
      const std::string& key = use.context.function;
      plan_.acc_spans.insert(use.span);
      if (plan_.ambient_spans.contains(use.span)) {
        ambient.insert(key);
        plan_.names_ambient.insert(key);
        continue;
      }
      if (space(key) != Space::kernel && !plan_.gains_acc.contains(key)) {
        ambient.insert(key);
        plan_.fetches_acc.insert(key);
      }
      plan_.capturing_lambdas.insert(use.context.closed_lambdas.begin(),
                                     use.context.closed_lambdas.end());
    }
    for (const auto& [key, function] : graph_.functions)
      if (function.space == Space::kernel) plan_.kernel_effects[key] = effects_from(key, ambient);
    return std::move(plan_);
  }

 private:
  Space space(const std::string& key) const {
    const auto found = graph_.functions.find(key);
    return found == graph_.functions.end() ? Space::host_device : found->second.space;
  }

  void fix(llvm::StringRef key) { fixed_.insert(groups_.getLeaderValue(key)); }
  bool can_change(const std::string& key) const {
    return graph_.functions.contains(key) && space(key) != Space::kernel &&
           !fixed_.contains(groups_.getLeaderValue(key));
  }

  void propagate() {
    plan_ = {};
    needs_.clear();
    for (const std::string& key : with_arch_arms_) mark_two_sided(key);
    for (const AccUse& use : uses_) need(use);
  }

  void mark_two_sided(const std::string& key) {
    if (space(key) != Space::host_device || !plan_.two_sided.insert(key).second || !can_change(key))
      return;
    gain(key);
    for (const CallSite* call : calls_to_[key]) mark_two_sided(call->caller.function);
  }

  void need(const AccUse& use) {
    if (needs_.insert(use).second && use.context.in_body) gain(use.context.function);
  }

  void gain(const std::string& key) {
    if (!can_change(key) || plan_.gains_acc.contains(key)) return;
    for (const llvm::StringRef member : groups_.members(key)) plan_.gains_acc.insert(member.str());
    for (const llvm::StringRef member : groups_.members(key))
      for (const CallSite* call : calls_to_[member.str()])
        if (space(call->caller.function) != Space::host) need({call->open_paren, call->caller});
  }

  // Host code must still find an overload without `acc`, at text that only host code uses.
  bool can_gain(const std::string& key) {
    const FunctionFacts& function = graph_.functions.at(key);
    const auto& calls = calls_to_[key];
    if (function.space == Space::device)
      return llvm::none_of(calls, [&](const CallSite* call) {
        return !call->caller.function.empty() && space(call->caller.function) == Space::host;
      });
    return plan_.two_sided.contains(key) && !function.c_linkage &&
           llvm::all_of(function.signatures,
                        [](const Signature& s) { return s.whole && !is_in_macro(s.whole); }) &&
           llvm::none_of(calls, [](const CallSite* call) {
             return is_in_macro(call->open_paren) || !call->caller.in_body;
           });
  }

  bool fix_offenders() {
    const size_t before = fixed_.size();
    for (const std::string& key : plan_.gains_acc)
      if (!can_gain(key)) fix(key);
    return fixed_.size() != before;
  }

  Effects effects_from(const std::string& kernel, const std::set<std::string>& ambient) const {
    Effects effects = Effects::none;
    llvm::SetVector<llvm::StringRef> reached;
    reached.insert(kernel);
    for (size_t i = 0; i < reached.size(); ++i) {
      const std::string key = reached[i].str();
      if (ambient.contains(key)) effects |= Effects::ambient;
      const auto found = graph_.functions.find(key);
      if (found == graph_.functions.end()) continue;
      const FunctionFacts& function = found->second;
      effects |=
          function.defined && (function.analysed || i > 0) ? function.effects : Effects::opaque;
      for (const std::string& callee : function.callees) reached.insert(callee);
      // A call that would need `acc` stops the build under those flags.
      for (const std::string& name : function.dormant_calls)
        for (const auto& [unused, callee] : llvm::make_range(keys_by_name_.equal_range(name)))
          if (!plan_.gains_acc.contains(callee.str())) reached.insert(callee);
    }
    return effects;
  }

  const CallGraph& graph_;
  const std::set<AccUse>& uses_;
  const std::set<std::string>& with_arch_arms_;
  llvm::EquivalenceClasses<llvm::StringRef> groups_;
  std::map<std::string, std::vector<const CallSite*>> calls_to_;
  std::multimap<llvm::StringRef, llvm::StringRef> keys_by_name_;
  std::set<llvm::StringRef> fixed_;  // Leaders of groups.
  std::set<AccUse> needs_;
  SignaturePlan plan_;
};

}  // namespace

SignaturePlan plan_signatures(const CallGraph& graph, const std::set<AccUse>& uses,
                              const std::set<std::string>& with_arch_arms, bool is_whole_program) {
  return Planner(graph, uses, with_arch_arms, is_whole_program).plan();
}

}  // namespace kernport
