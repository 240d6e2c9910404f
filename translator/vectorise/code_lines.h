// Generated code, with the line of the derived text that each of its own lines stands for.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace kernport::vectorise {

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
