#include "output/tree.h"

#include <llvm/ADT/STLExtras.h>

#include "project/torch.h"

namespace kernport {

const TranslatedFile* TranslatedTree::find(const fs::path& path) const {
  const fs::path relative = path.lexically_relative(root);
  const auto found = llvm::partition_point(
      files, [&](const TranslatedFile& file) { return file.old_path < relative; });
  return found != files.end() && found->old_path == relative ? &*found : nullptr;
}

bool TranslatedTree::uses_torch() const {
  return llvm::any_of(files,
                      [](const TranslatedFile& file) { return includes_torch(file.before); });
}

bool TranslatedTree::has_setup() const {
  return llvm::any_of(carried_files,
                      [&](const fs::path& path) { return is_torch_setup(root / path); });
}

TranslatedTree TranslatedTree::original() const {
  TranslatedTree tree = *this;
  for (TranslatedUnit& unit : tree.units) {
    unit.path = unit.job.file.lexically_relative(root);
    unit.derived.reset();
  }
  for (TranslatedFile& file : tree.files)
    file = {file.old_path, file.old_path, file.before, file.before};
  tree.kernel_names.clear();
  return tree;
}

}  // namespace kernport
