#include "output/tree.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {

const TranslatedFile* TranslatedTree::find(const fs::path& path) const {
  const fs::path relative = path.lexically_relative(root);
  const auto found = llvm::partition_point(
      files, [&](const TranslatedFile& file) { return file.old_path < relative; });
  return found != files.end() && found->old_path == relative ? &*found : nullptr;
}

}  // namespace kernport
