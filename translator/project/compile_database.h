// Each file's flags, from the compile_commands.json of a build with nvcc or Clang.
#pragma once

#include <map>

#include "project/flags.h"

namespace kernport {

using CompileDatabase = std::map<fs::path, Flags>;

// `path` is the database or its folder.
llvm::Expected<CompileDatabase> read_database(const fs::path& path);

}  // namespace kernport
