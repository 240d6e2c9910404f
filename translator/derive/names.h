// Spells the names that derived text makes up.
#pragma once

#include <llvm/ADT/StringSet.h>

#include "analysis/core/unit_index.h"
#include "rules/findings.h"

namespace kernport {

class DerivedNames {
 public:
  DerivedNames(const ParsedUnit& unit, const UnitIndex& index, const Rewriter& rewriter);

  // For text that comes from the function which ends where `function` does. Regions hide its Acc
  // with their own. The program's macros are kept out of our words.
  Text settled(const Text& text, Span function) const;

 private:
  std::string unused_name(llvm::StringRef stem) const;

  const ParsedUnit& unit_;
  const Rewriter& rewriter_;
  llvm::StringSet<> taken_;
  std::map<unsigned, llvm::StringRef> acc_names_;  // By the ends of their functions.
};

}  // namespace kernport
