// kernport.json, in which a project keeps its options. docs/reference/command-line.md gives the
// format.
#pragma once

#include "project/paths.h"

namespace kernport {

inline constexpr int project_file_version = 1;

// As words of a command line, with paths that hold in any working folder.
struct ProjectFile {
  std::vector<std::string> options, inputs;
};

// The nearest one in or above the folder of `input`, or an empty path.
fs::path find_project_file(const fs::path& input);
// Leaves out the options that `command` does not take.
llvm::Expected<ProjectFile> read_project_file(const fs::path& path, llvm::StringRef command);

}  // namespace kernport
