// Turns the inputs on the command line, and a compile database if there is one, into compile jobs.
#pragma once

#include <llvm/Support/Error.h>

#include <string>
#include <vector>

#include "project/flags.h"

namespace kernport {

struct CompileJob {
  fs::path file;
  Language language;
  Flags flags;

  // The -std value for this file's language: the one asked for, but at least the runtime's C++17.
  std::string standard() const;
};

struct Project {
  // Candidates only: a file that another includes turns out not to be a unit.
  std::vector<CompileJob> jobs;
  std::vector<fs::path> folders;
  // The files of the input folders that are not compiled, such as headers and data.
  std::vector<fs::path> other_files;
};

struct ProjectOptions {
  std::vector<fs::path> inputs;
  Flags flags;
  fs::path build_dir;
  fs::path skipped_folder;  // The output, which may lie inside an input folder.
};

inline constexpr unsigned largest_source_mib = 64;

llvm::Expected<Project> find_project(const ProjectOptions& options);

}  // namespace kernport
