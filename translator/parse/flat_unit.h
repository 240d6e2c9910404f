// A unit as one text with no comments. The user's headers are in it, its #if chains are settled,
// and the macros of its device functions are expanded. System headers and their macros stay as they
// are, and so does whatever depends on the compiler or the back end, so the text serves them all.
#pragma once

#include "parse/owned_parser.h"

namespace kernport {

struct FlatUnit {
  struct File {
    fs::path path;
    std::string text;
  };
  struct Line {
    size_t file;
    unsigned number;
    // What __FILE__ and __LINE__ give there. The name is empty unless a #line has set it.
    std::string presumed_name;
    unsigned presumed_number;
  };
  // The directives of a chain, through that of the arm which was taken.
  struct SettledChain {
    size_t line;  // From 0.
    std::vector<std::string> directives;
    bool has_taken_arm;
  };

  std::string text;
  std::vector<File> files;  // All of the user's that it reads, the unit's own first.
  std::vector<Line> lines;
  std::vector<SettledChain> chains;
  // Those from the command line and from forced includes that it names, as `cc -dM` prints them.
  std::set<std::string> outside_macros;
  bool has_errors = false;  // Such as an #error, or a header that is not found.
};

// Nothing if the unit cannot be read at all.
std::optional<FlatUnit> flatten(const CompileJob& job, const Resources& resources,
                                const Texts& texts);

}  // namespace kernport
