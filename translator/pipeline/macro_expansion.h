// Where a macro hides something that must be rewritten, or its body would need different text for
// different uses, the use is expanded in place and the project is read again.
#pragma once

#include <map>
#include <set>

#include "edit/composer.h"
#include "parse/preprocessor_record.h"
#include "rewrite/dialect/repairs.h"

namespace kernport {

class MacroExpansions {
 public:
  // Expands one level of the macros in the way. False if there is none left to expand. A macro that
  // other flags define differently is not expanded for the sake of an optional rewrite.
  bool expand(const std::set<Hidden>& hidden, llvm::ArrayRef<Conflict> conflicts,
              llvm::ArrayRef<MacroUse> uses, llvm::ArrayRef<const PreprocessorRecord*> passes);
  // The definitions of the macros that were expanded, if nothing names them any more.
  std::set<Span> dead_macros(const std::set<const SourceFile*>& files,
                             llvm::ArrayRef<MacroUse> uses) const;

  std::map<std::string, RepairedLines> repaired_lines;  // By path.
  std::map<std::string, std::string> texts;             // By path.
  std::set<Diagnostic> warnings;

 private:
  std::set<std::string> expanded_names_;
  int rounds_ = 0;
};

}  // namespace kernport
