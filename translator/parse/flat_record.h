// What flattening has to know of the preprocessor's way through a unit.
#pragma once

#include <clang/Basic/SourceLocation.h>

#include <deque>

#include "parse/flat_unit.h"

namespace clang {
class Preprocessor;
}

namespace kernport {

// The token that KP_FN_ACC gives while a unit is flattened.
inline constexpr llvm::StringRef device_code_mark = "__kernport_device_code";

// One reading of one of the user's files. Offsets are of a directive's `#`.
struct FileReading {
  const SourceFile* file = nullptr;
  std::map<unsigned, clang::FileID> inclusions;  // Invalid for a header that was read before.
  std::set<const Conditional*> settled;
  std::vector<Span> skipped;
  std::map<Span, std::string> expansions;
};

struct FlatRecord {
  std::map<std::string, SourceFile> files;  // By real path.
  std::map<clang::FileID, FileReading> readings;
  std::set<std::string> outside_macros;
  bool lacks_header = false;
};

// Runs the preprocessor to the end of the unit.
void record_for_flattening(clang::Preprocessor& preprocessor, FlatRecord& record);

}  // namespace kernport
