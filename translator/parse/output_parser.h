// Parses a translated unit against the runtime, as a compiler for the serial back end would.
#pragma once

#include "parse/owned_parser.h"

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
  Place includer;              // The #include that leads to it, if it is in a system header.
};

enum class Bodies { parsed, skipped };

// There is no error if the runtime needs a library that is not installed here, since that is no
// fault of the unit's.
std::vector<OutputError> parse_output(const CompileJob& job, const Resources& resources,
                                      const Texts& texts, Bodies bodies = Bodies::parsed);

}  // namespace kernport
