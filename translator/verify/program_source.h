// Finds the original source of places in a program that `build_program` has built.
#pragma once

#include "output/review/report.h"
#include "verify/observed_run.h"

namespace kernport {

// Diagnostics that have only their place, one for each of the program's own calls in the trace.
std::vector<Diagnostic> places_of(const CallTrace& trace, const fs::path& program,
                                  const TranslatedTree& tree);

// `index` counts from 0. The name is empty if the source does not show it.
std::string parameter_name(const Translation& translation, llvm::StringRef kernel, size_t index);

}  // namespace kernport
