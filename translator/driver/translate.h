// The whole pipeline, from inputs to the translated files in memory.
#pragma once

#include "driver/options.h"
#include "driver/read_unit.h"
#include "output/report.h"

namespace kernport {

llvm::Expected<Translation> translate(const TranslateOptions& options,
                                      const TranslationSetup& setup);

}  // namespace kernport
