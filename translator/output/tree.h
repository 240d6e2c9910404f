// The translated files, in memory.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "derive/derived_text.h"
#include "output/kernel_names.h"
#include "project/optional_library.h"
#include "project/project.h"

namespace kernport {

// Where a rule acted in a file.
struct Origin {
  enum class Kind {
    rewrites,
    encloses,  // The lines are copied into its text, perhaps with more indentation.
    inserts,   // Lines go above `begin`, which is also `end`.
  };
  size_t begin, end;  // Lines of the original, counted from 0.
  Kind kind;
  std::string rule;

  auto operator<=>(const Origin&) const = default;
};

struct TranslatedFile {
  fs::path old_path, new_path;  // Relative to the root.
  std::string before, after;
  bool is_alias = false;  // Another path, through a symbolic link, to a file that is also listed.
  std::set<Origin> origins;
  std::vector<unsigned> original_lines;  // For each line of `after`, from 1; empty if unchanged.

  bool is_changed() const { return before != after || old_path != new_path; }
};

struct TranslatedUnit {
  CompileJob job;
  fs::path path;  // In the tree.
  bool has_main = false, reads_changed_file = false;
  std::optional<DerivedUnit>
      derived;  // Its files are those of the tree, at their places below the root.
};

struct TranslatedTree {
  fs::path root;
  std::vector<TranslatedFile> files;
  std::vector<TranslatedUnit> units;
  // What no unit reads, relative to the root: files, symbolic links and empty folders.
  std::vector<fs::path> carried_files;
  std::set<fs::path> excluded_files, make_includes;  // Each is among the carried files.
  std::vector<OptionalLibrary> optional_libraries;
  std::set<std::string> named_by_system;  // The toolkit's headers that system headers include.
  KernelNames kernel_names;
  bool needs_device_linking = false, uses_openmp = false;
  bool names_openmp = false;  // By _OPENMP or a pragma, which must act only if they did for nvcc.
  std::string system_headers_stamp;  // Changes when a system header that a unit reads does.

  // By its whole path in the input; null if it is not among the files.
  const TranslatedFile* find(const fs::path& path) const;
  bool uses_torch() const;
  // Whether a setup.py of its own builds it.
  bool has_setup() const;
  // The same program, as it was before translation.
  TranslatedTree original() const;
};

}  // namespace kernport
