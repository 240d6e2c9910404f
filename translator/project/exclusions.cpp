#include "project/exclusions.h"

#include <llvm/ADT/STLExtras.h>

#include "project/diagnostic.h"

namespace kernport {

llvm::Expected<Exclusions> Exclusions::make(llvm::ArrayRef<std::string> patterns,
                                            llvm::ArrayRef<fs::path> folders) {
  Exclusions exclusions;
  exclusions.bases_ = folders;
  exclusions.bases_.push_back(real_path("."));
  for (const std::string& pattern : patterns) {
    if (pattern.empty()) return fail("usage", "'--exclude' needs a path");
    for (const fs::path& base : exclusions.bases_)
      exclusions.paths_.push_back(real_path(base / pattern));
    auto text = std::make_shared<const std::string>(llvm::StringRef(pattern).rtrim('/'));
    auto glob = llvm::GlobPattern::create(*text);
    if (!glob)
      return fail("usage", "'--exclude {}': {}", pattern, llvm::toString(glob.takeError()));
    exclusions.patterns_.push_back({std::move(text), std::move(*glob)});
  }
  return exclusions;
}

bool Exclusions::contains(const fs::path& file) const {
  if (patterns_.empty()) return false;
  if (llvm::any_of(paths_, [&](const fs::path& path) { return is_within(file, path); }))
    return true;
  for (const fs::path& base : bases_) {
    if (!is_within(file, base)) continue;
    // The names of the folders that lead to an input are not part of the project.
    const bool matches_names = bases_.size() == 1 || &base != &bases_.back();
    fs::path prefix;
    for (const fs::path& name : file.lexically_relative(base)) {
      prefix /= name;
      for (const Pattern& pattern : patterns_)
        if (pattern.glob.match(prefix.native()) ||
            (matches_names && pattern.glob.match(name.native())))
          return true;
    }
  }
  return false;
}

}  // namespace kernport
