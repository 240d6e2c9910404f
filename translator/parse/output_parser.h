// Parses a translated unit against the runtime, as a compiler for the serial back end would.
#pragma once

#include <map>

#include "project/project.h"

namespace kernport {

struct OutputError {
  struct Place {
    fs::path file;
    unsigned line;
  };
  std::string message;
  // The translated lines that lead to it, the nearest first: its own, and those of the macros and
  // instantiations that it is in.
  std::vector<Place> places;
  std::string missing_header;  // Set if that is the error.
};

// `texts` stand in for the files at their paths. There is no error if the runtime needs a library
// that is not installed here, since that is no fault of the unit's.
std::vector<OutputError> parse_output(const CompileJob& job, const Resources& resources,
                                      const std::map<fs::path, llvm::StringRef>& texts);

// Empty unless the unit, whose file has this text, starts with the runtime's header and cannot
// change what that means. It then differs whenever a file that the header reads does.
std::string runtime_header_stamp(const CompileJob& job, const Resources& resources,
                                 llvm::StringRef text);

}  // namespace kernport
