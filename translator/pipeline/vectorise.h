// The last step of deriving: gives the kernels of a derived text their vector forms.
#pragma once

#include "pipeline/derive.h"

namespace kernport {

// `text` already names the owned text's lines. What became of each kernel is noted in `unit`, whose
// files and kernels must be filled in, and `presumed_lines` has the line that each kernel claims.
std::string vectorise_text(CompileJob job, Texts texts, std::string text,
                           const TranslationSetup& setup, const DeriveOptions& options,
                           llvm::ArrayRef<unsigned> presumed_lines, DerivedUnit& unit);

}  // namespace kernport
