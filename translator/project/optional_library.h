// The parts of the runtime that need a library of their own, from its libraries.json.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <map>
#include <string>
#include <vector>

namespace kernport {

struct OptionalLibrary {
  struct Provider {
    std::vector<std::string> link;  // Names for -l.
    std::string package;
  };

  std::string name, header;
  std::vector<std::string> replaces;          // The toolkit's libraries, as names for -l.
  std::map<std::string, Provider> providers;  // For each of "cpu", "cuda" and "hip".
  bool is_used = false;
};

std::vector<OptionalLibrary> optional_libraries();
// The one that takes the place of the toolkit's library, if any.
const OptionalLibrary* replacement_of(llvm::StringRef toolkit_library,
                                      llvm::ArrayRef<OptionalLibrary> libraries);

}  // namespace kernport
