// The paths that --exclude keeps from being translated.
#pragma once

#include <llvm/Support/GlobPattern.h>

#include "project/paths.h"

namespace kernport {

class Exclusions {
 public:
  // Each pattern is a path or a glob, from the working folder or from one of `folders`. One without
  // a slash also matches a name at any depth below them.
  static llvm::Expected<Exclusions> make(llvm::ArrayRef<std::string> patterns,
                                         llvm::ArrayRef<fs::path> folders);

  // Whether a pattern matches the file, or a folder that it is in.
  bool contains(const fs::path& file) const;

 private:
  struct Pattern {
    std::shared_ptr<const std::string> text;  // The glob points into it.
    llvm::GlobPattern glob;
  };

  std::vector<fs::path> bases_, paths_;
  std::vector<Pattern> patterns_;
};

}  // namespace kernport
