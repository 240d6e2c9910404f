// The lists that nvcc's options take, as in -DA,B.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace kernport {

// nvcc splits a list at each comma that is neither escaped nor in double quotes.
std::vector<std::string> split_list(llvm::StringRef list);

}  // namespace kernport
