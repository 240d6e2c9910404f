// The user's cache folder, whose entries are keyed by content.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include "project/paths.h"

namespace kernport {

// The product in the cache entry for `key`. If it is missing, `make` writes it to the path given,
// while other processes that want the same entry wait.
llvm::Expected<fs::path> cached(const std::string& key, const std::string& product,
                                llvm::function_ref<llvm::Error(const fs::path&)> make);

}  // namespace kernport
