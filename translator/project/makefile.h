// Reads a Makefile without running anything in it, so $(shell) and $(eval) are empty.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <set>
#include <string>
#include <vector>

#include "project/compiler_calls.h"

namespace kernport {

// A name that make looks for by itself.
bool is_default_makefile(const fs::path& path);
// That, or a name such as Makefile.cuda, make.inc or rules.mk.
bool is_makefile(const fs::path& path);

// A line with its continuation lines, without the last line end.
struct MakeLine {
  llvm::StringRef text;
  size_t offset;

  bool starts_with_tab() const { return text.starts_with('\t'); }
  llvm::StringRef without_comment() const;
};

std::vector<MakeLine> make_lines(llvm::StringRef text);
// The first of `characters` that is outside every $(...), or npos.
size_t find_outside_references(llvm::StringRef text, llvm::StringRef characters);

struct MakefileFacts {
  fs::path folder;
  std::vector<fs::path> included;
  // The recipes' commands in order, and then make's built-in ones. A pattern rule's source is
  // spelled as %.cu.
  std::vector<BuildCommand> commands;
  // The targets and prerequisites of all rules, and those that the default goal leads to.
  std::set<std::string> named, needed;
  bool has_unknown_files = false;  // Only a run of make could list them all.

  bool is_ported() const;
};

MakefileFacts read_makefile(const fs::path& path);

}  // namespace kernport
