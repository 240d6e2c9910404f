// Shows that the output builds, by parsing it.
#pragma once

#include "pipeline/rounds.h"

namespace kernport {

// Optional rewrites that break a unit are withdrawn, and what still does not parse gets an error.
// `plan_again` makes the round's edits anew from its facts.
void check_output(const TranslateOptions& options, const TranslationSetup& setup, Round& round,
                  llvm::function_ref<void()> plan_again);

}  // namespace kernport
