#include "project/optional_library.h"

#include <llvm/ADT/STLExtras.h>

#include <nlohmann/json.hpp>

#include "project/runtime_data.h"

namespace kernport {

std::vector<OptionalLibrary> optional_libraries() {
  using Names = std::vector<std::string>;
  const nlohmann::json all = nlohmann::json::parse(libraries_json).at("libraries");
  std::vector<OptionalLibrary> libraries;
  for (const auto& [name, entry] : all.items()) {
    libraries.push_back(
        {name, entry.at("header"), entry.value("c_header", ""), entry.value("replaces", Names())});
    for (const std::string family : {"cpu", "cuda", "hip"})
      libraries.back().providers[family] = {entry.value(family + "_link", Names()),
                                            entry.value(family + "_package", "")};
  }
  return libraries;
}

const OptionalLibrary* replacement_of(llvm::StringRef toolkit_library,
                                      llvm::ArrayRef<OptionalLibrary> libraries) {
  const auto* found = llvm::find_if(libraries, [&](const OptionalLibrary& library) {
    return llvm::is_contained(library.replaces, toolkit_library);
  });
  return found == libraries.end() ? nullptr : found;
}

}  // namespace kernport
