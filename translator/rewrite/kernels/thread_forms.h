// A function that kernels reach only through its twins need not keep its own body.
#pragma once

#include "rewrite/project_rewrite.h"

namespace kernport {

// The keys of such functions. `kernels` are those of the kernels in block form.
std::set<std::string> find_unused_thread_forms(const CallGraph& graph, const SignaturePlan& plan,
                                               const Twins& twins,
                                               const std::set<std::string>& kernels);

}  // namespace kernport
