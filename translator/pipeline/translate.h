// The whole pipeline, from inputs to the translated files in memory.
#pragma once

#include "output/review/report.h"
#include "pipeline/read_unit.h"
#include "pipeline/translate_options.h"

namespace kernport {

llvm::Expected<Translation> translate(const TranslateOptions& options,
                                      const TranslationSetup& setup);

}  // namespace kernport
