#include "pipeline/python_uses.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "project/torch.h"

namespace kernport {

std::vector<Diagnostic> find_python_uses(const TranslatedTree& tree) {
  std::vector<Diagnostic> notes;
  if (!tree.uses_torch()) return notes;
  const auto is_name = [](char c) { return llvm::isAlnum(c) || c == '_'; };
  for (const fs::path& relative : tree.carried_files) {
    const fs::path path = tree.root / relative;
    if (path.extension() != ".py" || !fs::is_regular_file(path) || is_torch_setup(path)) continue;
    const std::string text = llvm::expectedToOptional(read_file(path)).value_or("");
    unsigned number = 0;
    for (const llvm::StringRef line : llvm::split(text, '\n')) {
      ++number;
      size_t begin = line.find_insensitive("cuda");
      if (begin == llvm::StringRef::npos || line.ltrim().starts_with("#")) continue;
      while (begin > 0 && is_name(line[begin - 1])) --begin;
      notes.push_back({path, number, static_cast<unsigned>(begin + 1), Severity::note,
                       "torch.python",
                       fmt::format("Python names '{}'", line.substr(begin).take_while(is_name)),
                       line.rtrim('\r').str()});
    }
  }
  return notes;
}

}  // namespace kernport
