// Generated code, with the line of the derived text that each of its own lines stands for.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace kernport::vectorise {

// Only a build knows the name of a file, which it gives to a macro that starts so. Here each such
// macro stands for its own name.
inline constexpr llvm::StringRef file_macro_start = "KP_DERIVED_FILE_";

struct CodeLines {
  std::string text;
  std::vector<unsigned> origins;

  void add(llvm::StringRef line, unsigned origin) {
    (text += line) += '\n';
    origins.push_back(origin);
  }
  void add(const CodeLines& more) {
    text += more.text;
    origins.insert(origins.end(), more.origins.begin(), more.origins.end());
  }
};

}  // namespace kernport::vectorise
