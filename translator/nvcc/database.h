// Records compile commands in a compile_commands.json, for `kernport translate -p`.
#pragma once

#include "nvcc/compile.h"

namespace kernport::nvcc {

// Replaces an earlier entry for the same source and object. Safe beside other processes.
llvm::Error record_command(const fs::path& database, const Invocation& invocation,
                           const Source& source);

}  // namespace kernport::nvcc
