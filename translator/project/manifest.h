// The record, in a folder that `translate` has written to, of what it wrote there and from what.
#pragma once

#include <llvm/Support/Error.h>

#include <map>

#include "project/paths.h"

namespace kernport {

inline constexpr int manifest_version = 1;
inline constexpr const char* manifest_path = ".kernport/manifest.json";

// Paths are relative to the folder.
struct Manifest {
  // For a hash of each file's path, the hashes of the contents that count as ours.
  std::map<std::string, std::vector<std::string>> files;
  // The input file behind each file that has one. A file that is changed in place has none.
  std::map<fs::path, fs::path> sources;
  fs::path input;  // The root of the last run's input; empty if it is not known.
};

// Empty if the folder has none.
llvm::Expected<Manifest> read_manifest(const fs::path& folder);
std::string manifest_text(const Manifest& manifest);
// Whether the folder holds the translation of another folder, as opposed to its own.
bool is_output_folder(const fs::path& folder);

}  // namespace kernport
