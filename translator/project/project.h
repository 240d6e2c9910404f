// Turns the inputs on the command line, and a compile database if there is one, into compile jobs.
#pragma once

#include <llvm/Support/Error.h>

#include <deque>
#include <string>
#include <vector>

#include "project/build_use.h"
#include "project/diagnostic.h"
#include "project/exclusions.h"
#include "project/flags.h"

namespace kernport {

struct CompileJob {
  fs::path file;
  Language language;
  Flags flags;
  enum class Role {
    built,          // The file as the tree builds it.
    configuration,  // The same file with other flags that the user has named.
    trial,  // The same with flags that enter an arm. It is dropped if it does not translate.
  } role = Role::built;
  Need need = Need::always;
  // Macros that keep these values, or stay undefined, whatever the sources say.
  std::map<std::string, std::optional<std::string>> pinned_macros;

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
  std::deque<CompileJob> trials;
  std::vector<fs::path> folders;
  // Every file, symbolic link and empty folder in the input folders.
  std::vector<fs::path> contents;
  // What the folders' Makefiles include, wherever it is.
  std::vector<fs::path> make_includes;
  BuildUse build_use;  // Empty if a build has given the flags.
  std::vector<Diagnostic> diagnostics;
  Exclusions exclusions;
  std::vector<fs::path> excluded_sources;
};

struct ProjectOptions {
  std::vector<fs::path> inputs;
  Flags flags;
  // Each of these gives one configuration.
  std::vector<fs::path> build_dirs;
  std::vector<std::string> build_commands;
  std::vector<Flags> also;  // Each is added to the first configuration.
  // The result is one program. So its own build is asked for the flags, if no other is named, and
  // there is one configuration.
  bool is_to_run = false;
  fs::path skipped_folder;  // The output, which may lie inside an input folder.
  fs::path root;            // If set, no source outside it is taken from a Makefile.
  std::vector<std::string> excluded;
};

inline constexpr unsigned largest_source_mib = 64;

llvm::Expected<Project> find_project(const ProjectOptions& options, const Resources& resources);

}  // namespace kernport
