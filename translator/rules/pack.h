// A target's pack of rule files, and the packs that it builds on. docs/reference/packs.md gives the
// format.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "project/paths.h"

namespace kernport {

inline constexpr int pack_format_version = 2;

// The ways in which a target may plan a translation differently. docs/reference/packs.md has their
// names.
enum class Capability {
  wrapped_bodies,
  fibers,
  plain_arguments,
  all_launches_seen,
  launch_parts,
  declared_shared,
  qualified_globals,
  parallel_loops,
  captured_bytes,
  host_lambdas,
  native_atomics,
  views,
  start_up,
  no_cpu_versions,
  // Those of kernport-nvcc, which no pack can name.
  original_line_numbers,
  one_module,
};

// Version 1 of the format had no list, but gave a capability to a pack with a rule of a certain id.
std::optional<Capability> capability_in_version_1(llvm::StringRef rule_id);
// The rules whose templates a capability needs.
std::vector<llvm::StringRef> rules_needed_by(Capability capability);

struct PackLayer {
  int version = pack_format_version;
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
  std::set<Capability> capabilities;
};

// `target` is the name of a folder in `built_in`, or a path with a slash.
llvm::Expected<Pack> read_pack(const fs::path& built_in, llvm::StringRef target);

}  // namespace kernport
