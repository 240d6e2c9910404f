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
  std::string c_header;                       // NVIDIA's, if the library has a layer for C.
  std::vector<std::string> replaces;          // The toolkit's libraries, as names for -l.
  std::map<std::string, Provider> providers;  // For each of "cpu", "cuda" and "hip".
  bool is_used = false, is_used_from_c = false;

  // Both are below an include folder or the runtime's own.
  std::string header_for_c() const { return "kp/c/" + name + ".h"; }
  std::string source_for_c() const { return "src/c/" + name + ".cpp"; }
};

std::vector<OptionalLibrary> optional_libraries();
// The one that takes the place of the toolkit's library, if any.
const OptionalLibrary* replacement_of(llvm::StringRef toolkit_library,
                                      llvm::ArrayRef<OptionalLibrary> libraries);

}  // namespace kernport
