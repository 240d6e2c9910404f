// What a project's Makefiles and CMake files say of its sources, when no build is run.
#pragma once

#include <map>

#include "project/makefile.h"

namespace kernport {

enum class Need {
  always,      // Or nothing is known.
  on_request,  // Only a goal other than make's default one leads to it.
  never,       // No build file names it.
};

class BuildUse {
 public:
  void add(const fs::path& path, const MakefileFacts& makefile);
  // Does nothing unless it is a file of CMake's.
  void add_cmake(const fs::path& path);
  // A build in the folder compiles just these.
  void add_known(const fs::path& folder, llvm::ArrayRef<fs::path> sources);

  Need need_for(const fs::path& source) const;
  bool cmake_may_define(const std::string& macro) const { return cmake_macros_.contains(macro); }
  bool cmake_may_set_flags() const { return cmake_may_set_flags_; }

 private:
  // The folders that have a build file, and whether that may use any file below them.
  std::map<fs::path, bool> folders_;
  std::set<std::string> make_words_, cmake_words_, cmake_macros_, cmake_globs_;
  // Paths with no extension.
  std::set<fs::path> named_, needed_;
  std::set<std::string> needed_stems_;  // Of those that are not beside their source.
  bool cmake_may_set_flags_ = false;
};

}  // namespace kernport
