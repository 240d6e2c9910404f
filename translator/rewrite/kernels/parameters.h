// A kernel's parameters, as its functor declares them.
#pragma once

#include "rewrite/project_rewrite.h"

namespace kernport {

inline constexpr llvm::StringRef bitwise_rule = "kernel.bitwise-parameter";

// Whether the rules may give each thread the bytes of this argument, as CUDA does.
bool can_pass_bytes(const KernelParameter& parameter, const RuleSet& rules);

Text functor_parameters(const KernelDefinition& kernel, const KernelUses& uses, Rewriter& rewriter);

// Whether a GPU's code changes if the runtime takes the parameters' types from the arguments, as it
// must where operator() is a template.
bool needs_declared_parameters(const KernelDefinition& kernel, const KernelUses& uses,
                               const RuleSet& rules);

}  // namespace kernport
