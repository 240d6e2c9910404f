// Puts files on the disk so that nothing is lost: not to a kill, a full disk or a second run.
#pragma once

#include <llvm/Support/Error.h>

#include <map>

#include "project/diagnostic.h"
#include "project/paths.h"

namespace kernport {

struct OutputEntry {
  enum class Kind { text, copy, link, folder };
  Kind kind = Kind::text;
  std::string text;  // The bytes, or what a link points at.
  fs::path origin;   // The file to copy, or whose permissions a text takes.
  bool replaces_input = false;
  fs::path source;  // The input without which a later run removes this.
  // This run writes all of the folder that it is in, so an earlier run's other files there can go.
  bool folder_is_whole = false;
  bool is_editable = false;  // Users edit it, as they do each that has a source.
  bool is_executable = false;
};

using OutputEntries = std::map<fs::path, OutputEntry>;

// What becomes of a file that is in the way, and is not as the last run left it.
enum class OnEdit { stop, overwrite, merge };

// Writes the entries below `folder`, with a manifest of them. All are written aside before the
// first is moved into place. An earlier run's file is removed if its source is gone from `input`
// and it is as that run left it. The result has a warning for each other whose source is gone, and
// an error for each conflict of a merge.
llvm::Expected<std::vector<Diagnostic>> write_entries(const fs::path& folder, const fs::path& input,
                                                      const OutputEntries& entries, OnEdit on_edit);
// Fails unless git could bring back each of the files as it is now.
llvm::Error check_committed(const fs::path& root, const std::vector<fs::path>& files);

}  // namespace kernport
