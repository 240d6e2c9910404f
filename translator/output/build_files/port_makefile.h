// Edits one of the project's own Makefiles so that its targets build for any back end.
#pragma once

#include "output/build_files/build_text.h"

namespace kernport {

// The file includes the runtime's, whose variables take the place of nvcc and of the toolkit's
// libraries. A file that already includes it is not changed again.
std::string port_makefile(llvm::StringRef text, const BuildFileContext& context);

}  // namespace kernport
