// A translated unit and its headers, each at its own absolute path below a scratch folder, so that
// relative includes find each other as before.
#pragma once

#include "nvcc/compile.h"

namespace kernport::nvcc {

struct Mirror {
  fs::path folder;
  CompileJob job;  // With its paths in the mirror.

  // The dependency file that a compiler wrote for the job, made to name the original files.
  std::string unmirrored(std::string dependencies) const;
};

llvm::Expected<Mirror> translate_to_mirror(const Session& session, const Source& source);

}  // namespace kernport::nvcc
