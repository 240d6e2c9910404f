// A target's pack of rule files, and the packs that it builds on. docs/packs.md gives the format.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "project/paths.h"

namespace kernport {

inline constexpr int pack_format_version = 1;

struct PackLayer {
  std::vector<fs::path> rule_files;
  std::vector<std::string> inherited = {"*"};  // Globs of the ids whose text it takes from below.
};

struct Pack {
  std::string name;
  std::vector<PackLayer> layers;  // The one that builds on no other comes first.
  bool uses_runtime = true, has_build = true;
  // The files that go into a translated tree, each with the parts that are joined to make it.
  std::map<fs::path, std::vector<fs::path>> files;
  std::vector<std::string> disabled;
};

// `target` is the name of a folder in `built_in`, or a path with a slash.
llvm::Expected<Pack> read_pack(const fs::path& built_in, llvm::StringRef target);

}  // namespace kernport
