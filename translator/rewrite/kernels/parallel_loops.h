// For a target whose kernels are lambdas. A kernel stays a function with its name and parameters,
// gains its launch as a first parameter, and holds its body in a parallel loop. A launch is a call.
#pragma once

#include "rewrite/kernels/kernel_forms.h"

namespace kernport {

inline constexpr llvm::StringRef parallel_rule = "kernel.parallel-loop";

// Whether the kernel may end with an error that later calls return.
bool may_fail(const KernelDefinition& kernel, const CallGraph& graph);

class ParallelLoops {
 public:
  // `per_unit` has the keys of the functions of which each unit has its own.
  ParallelLoops(const ProjectFacts& facts, const SignaturePlan& plan,
                const std::set<std::string>& per_unit, NameChooser& names, Rewriter& rewriter);

  // The other kernels become functors.
  bool takes(const std::string& key) const { return taken_.contains(key); }
  KernelOutcome rewrite(const KernelDefinition& kernel, KernelForms& forms);

 private:
  const KernelClosure* closure_of(const KernelDefinition& kernel) const;
  bool can_take(const KernelDefinition& kernel) const;
  const IndexRange* range_of(const KernelDefinition& kernel) const;
  void add_launch_parameter(const KernelDefinition& kernel);
  Text copy_changed_parameters(const KernelDefinition& kernel);
  Text end_of(const RangeAxis& axis) const;
  void spell_range(const KernelDefinition& kernel, const IndexRange& range, const Text& copies,
                   Bindings& parts);
  Text declare_scratch(const KernelDefinition& kernel, bool in_block_form);

  const ProjectFacts& facts_;
  const SignaturePlan& plan_;
  NameChooser& names_;
  Rewriter& rewriter_;
  std::set<std::string> taken_;
  std::map<std::string, std::string> argument_names_;  // By the name of the parameter.
};

}  // namespace kernport
