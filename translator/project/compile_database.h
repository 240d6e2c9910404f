// Each file's flags in one build.
#pragma once

#include <map>
#include <set>

#include "project/compiler_calls.h"

namespace kernport {

bool is_cuda_unit(const fs::path& file, const Flags& flags);
// Unless the file is compiled in that way already.
void add_way(Flags flags, std::vector<Flags>& ways);

struct CompileDatabase {
  // A build may compile a file in several ways.
  std::map<fs::path, std::vector<Flags>> units;
  std::set<fs::path> generated_units;  // The CUDA files that the build itself writes.
  // False if it may hold the commands of the host's compiler alone.
  bool is_complete = true;
};

// From a compile_commands.json or its folder, and from what CMake leaves out of that.
llvm::Expected<CompileDatabase> read_database(const fs::path& path);
// Each unit also gets the libraries that the build links and does not make.
CompileDatabase database_of(llvm::ArrayRef<BuildCommand> commands);

}  // namespace kernport
