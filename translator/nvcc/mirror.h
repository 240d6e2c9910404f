// A translated unit and its headers, each at its own absolute path below a scratch folder, so that
// relative includes find each other as before.
#pragma once

#include "nvcc/compile.h"

namespace kernport::nvcc {

struct Mirror {
  fs::path folder;
  CompileJob job;       // With its paths in the mirror.
  std::string derived;  // The unit's derived text, if it has one.
  std::string hash;     // Of all its texts.

  // The dependency file that a compiler wrote for the job, made to name the original files.
  std::string unmirrored(std::string dependencies) const;
};

inline constexpr const char* first_header = "kernport_stand_in.h";

// Each is made only if the compiler has refused the one before. A checked one lacks the optional
// rewrites and block forms that do not parse. Only the first prints anything.
enum class Attempt { unchecked, checked, owned_text };

llvm::Expected<Mirror> translate_to_mirror(const Session& session, const Source& source,
                                           Attempt attempt);

}  // namespace kernport::nvcc
