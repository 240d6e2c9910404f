// Takes one source file through the phase asked for: to an object, or to preprocessed text or a
// list of dependencies.
#pragma once

#include "nvcc/session.h"

namespace kernport::nvcc {

struct Source {
  std::string path;  // As the user wrote it.
  Language language;
  std::string output;  // Empty for standard output.
  std::string object;  // The name by which a build system knows the result.
};

llvm::Error compile(const Session& session, const Source& source);

// Adds what the user asked of the real nvcc to a command that runs it.
void add_gpu_options(const Invocation& invocation, Command& command);

}  // namespace kernport::nvcc
