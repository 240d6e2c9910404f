// Shows that the output builds, by parsing it.
#pragma once

#include "parse/output_parser.h"
#include "pipeline/rounds.h"

namespace kernport {

// What the last check of a unit found, so that the same text is not parsed twice.
struct Verdict {
  llvm::hash_code text = 0;
  std::vector<OutputError> errors;
};
using Verdicts = std::map<const CompileJob*, Verdict>;

// Optional rewrites that break a unit are withdrawn, and what still does not parse gets an error.
// `plan_again` makes the round's edits anew from its facts.
void check_output(const TranslateOptions& options, const TranslationSetup& setup, Round& round,
                  Verdicts& verdicts, llvm::function_ref<void()> plan_again);

}  // namespace kernport
