// A translated unit and its headers, each at its own absolute path below a scratch folder, so that
// relative includes find each other as before.
#pragma once

#include "nvcc/compile.h"

namespace kernport::nvcc {

struct Mirror {
  fs::path folder;
  CompileJob job;               // With its paths in the mirror.
  bool lacks_rewrites = false;  // Optional ones were left out, since they did not compile.

  // The dependency file that a compiler wrote for the job, made to name the original files.
  std::string unmirrored(std::string dependencies) const;
};

// With `output_flags` the translation is parsed under them, and nothing is printed.
llvm::Expected<Mirror> translate_to_mirror(const Session& session, const Source& source,
                                           const std::optional<Flags>& output_flags = {});

}  // namespace kernport::nvcc
