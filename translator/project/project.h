// Turns the inputs on the command line, and a compile database if there is one, into compile jobs.
#pragma once

#include <llvm/Support/Error.h>

#include <string>
#include <vector>

#include "project/exclusions.h"
#include "project/flags.h"

namespace kernport {

struct CompileJob {
  fs::path file;
  Language language;
  Flags flags;

  // The -std value for this file's language: the one asked for, but at least the runtime's C++17.
  std::string standard() const;
};

inline constexpr const char* runtime_header = "kp/kp.hpp";
// Whether the first thing that the job reads, with this text in its file, is that header.
bool starts_with_runtime(const CompileJob& job, llvm::StringRef text);

// Whether a C++ file with this text has kernels of its own, as far as its includes tell.
bool is_written_for_runtime(llvm::StringRef text);

struct Project {
  // Candidates only: a file that another includes turns out not to be a unit.
  std::vector<CompileJob> jobs;
  std::vector<fs::path> folders;
  // Every file, symbolic link and empty folder in the input folders.
  std::vector<fs::path> contents;
  // What the folders' Makefiles include, wherever it is.
  std::vector<fs::path> make_includes;
  Exclusions exclusions;
  bool has_excluded_sources = false;
};

struct ProjectOptions {
  std::vector<fs::path> inputs;
  Flags flags;
  fs::path build_dir;
  fs::path skipped_folder;  // The output, which may lie inside an input folder.
  fs::path root;            // If set, no source outside it is taken from a Makefile.
  std::vector<std::string> excluded;
};

inline constexpr unsigned largest_source_mib = 64;

llvm::Expected<Project> find_project(const ProjectOptions& options);

}  // namespace kernport
