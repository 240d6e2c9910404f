// The translated files, and how they get onto the disk.
#pragma once

#include <llvm/Support/Error.h>

#include <map>
#include <string>
#include <vector>

#include "project/project.h"

namespace kernport {

struct TranslatedFile {
  fs::path old_path, new_path;  // Relative to the root.
  std::string before, after;
  bool is_alias = false;  // Another path, through a symbolic link, to a file that is also listed.
};

struct TranslatedUnit {
  CompileJob job;
  fs::path path;  // In the tree.
  bool has_main = false;
};

struct TranslatedTree {
  fs::path root;
  std::vector<TranslatedFile> files;
  std::vector<TranslatedUnit> units;
  std::vector<fs::path> carried_files;  // Relative to the root, and copied as they are.
  bool needs_device_linking = false, uses_openmp = false;
  std::string system_headers_stamp;  // Changes when a system header that a unit reads does.
};

using FileContents = std::map<fs::path, std::string>;

inline constexpr int manifest_version = 1;

// Writes the files below `folder` with a manifest of them. Without `force`, nothing is written if a
// file is in the way that is not as the last run left it.
llvm::Error write_tree(const fs::path& folder, const FileContents& files, bool force);
// Fails unless git could bring back each of the files as it is now.
llvm::Error check_committed(const fs::path& root, const std::vector<fs::path>& files);

}  // namespace kernport
