// Puts files on the disk so that nothing is lost: not to a kill, a full disk or a second run.
#pragma once

#include <llvm/Support/Error.h>

#include <map>

#include "project/paths.h"

namespace kernport {

struct OutputEntry {
  enum class Kind { text, copy, link, folder };
  Kind kind = Kind::text;
  std::string text;  // The bytes, or what a link points at.
  fs::path origin;   // The file to copy, or whose permissions a text takes.
  bool replaces_input = false;
};

using OutputEntries = std::map<fs::path, OutputEntry>;

inline constexpr int manifest_version = 1;

// Writes the entries below `folder`, with a manifest of them. All are written aside before the
// first is moved into place. Without `force`, nothing is written if a file is in the way that is
// not as the last run left it.
llvm::Error write_entries(const fs::path& folder, const OutputEntries& entries, bool force);
// Fails unless git could bring back each of the files as it is now.
llvm::Error check_committed(const fs::path& root, const std::vector<fs::path>& files);

}  // namespace kernport
