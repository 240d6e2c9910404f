// Derives for the kernel units of a translation.
#pragma once

#include "output/review/report.h"
#include "pipeline/derive.h"
#include "pipeline/translate_options.h"

namespace kernport {

// Also gives each kernel's report the form in which a CPU runs it.
void derive_tree(Translation& translation, const TranslateOptions& options,
                 const TranslationSetup& setup);

}  // namespace kernport
