// The marks that tell the runtime how a CPU may run a kernel's threads.
#pragma once

#include "analysis/core/function_facts.h"
#include "analysis/kernels/block_sizes.h"
#include "project/runtime_data.h"
#include "rules/findings.h"

namespace kernport {

inline constexpr llvm::StringRef marks_rule = "kernel.marks";

std::vector<Text> proved_marks(Effects effects, bool in_block_form, const SizeSet& sizes,
                               const Rewriter& rewriter);
// As a class's bases.
// Those that tell a device how it may run a kernel that has block form.
void add_offload_marks(Effects effects, Model model, const Rewriter& rewriter,
                       std::vector<Text>& marks);
Text list_of_marks(llvm::ArrayRef<Text> marks, const Rewriter& rewriter);

// For the report. `why_they_wait` serves a kernel that waits at no barrier.
std::string describe_thread_form(Effects effects, const std::string& why_they_wait);

}  // namespace kernport
