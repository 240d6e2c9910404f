// The change to a file, as a patch that `git apply` takes.
#pragma once

#include <llvm/Support/raw_ostream.h>

#include "output/tree.h"

namespace kernport {

// In colour if the stream has colours enabled. Prints nothing for an unchanged file.
void print_diff(const TranslatedFile& file, llvm::raw_ostream& out);

}  // namespace kernport
