// A temporary copy of a project, in which its build can run and change nothing of the user's.
#pragma once

#include "project/compile_database.h"

namespace kernport {

// Version control, builds and what kernport itself adds are no part of a project.
bool is_passed_over(const fs::path& path);

class ScratchCopy {
 public:
  // Larger files become empty ones. Each source is newer than any object that comes along.
  static llvm::Expected<std::unique_ptr<ScratchCopy>> make(const fs::path& root,
                                                           uintmax_t largest_file = UINTMAX_MAX);
  explicit ScratchCopy(fs::path root) : root_(std::move(root)) {}
  ScratchCopy(const ScratchCopy&) = delete;
  ~ScratchCopy();

  // Holds the copy, and is free for other files.
  const fs::path& folder() const { return folder_; }
  fs::path copy() const { return folder_ / "copy" / root_.filename(); }
  fs::path in_copy(const fs::path& path) const {
    return real_path(copy() / path.lexically_relative(root_));
  }

  // The same build in the original's paths. The headers that it has made are kept in the cache.
  llvm::Expected<CompileDatabase> in_original(const CompileDatabase& database) const;

 private:
  llvm::Error copy_files(uintmax_t largest_file) const;
  llvm::Expected<fs::path> keep_generated() const;
  Flags in_original(Flags flags, const fs::path& source, const fs::path& generated) const;

  fs::path root_, folder_;
};

}  // namespace kernport
