// The flags that a folder's Makefiles give each source file.
#pragma once

#include <map>
#include <set>

#include "project/flags.h"
#include "project/makefile.h"

namespace kernport {

struct RuleFlags {
  Flags flags;
  bool is_unsure = false;
};

class MakeFlags {
 public:
  void add(const MakefileFacts& makefile);

  // Those of the first command that names the file, or else of the nearest rule for its kind.
  RuleFlags flags_for(const fs::path& source) const;
  // The existing sources that the first command to build each object or program names.
  const std::set<fs::path>& named_sources() const { return default_sources_; }

 private:
  std::map<fs::path, RuleFlags> by_file_;
  std::map<std::pair<fs::path, fs::path>, RuleFlags> by_folder_and_extension_;
  std::set<fs::path> default_sources_;
};

}  // namespace kernport
