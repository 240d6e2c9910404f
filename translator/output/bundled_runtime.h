// Chooses the files of the runtime that go into a translated tree.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include <map>

#include "output/tree.h"

namespace kernport {

// The files' bytes, by their paths in the runtime. One of a layer over NVIDIA's libraries is among
// them only if it is included, by the tree or by another of them, or if `is_wanted` says so.
llvm::Expected<std::map<fs::path, std::string>> bundled_runtime(
    const fs::path& runtime, const TranslatedTree& tree,
    llvm::function_ref<bool(const fs::path&)> is_wanted);

}  // namespace kernport
