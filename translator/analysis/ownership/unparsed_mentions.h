// The places where a holder's name stands although the AST does not show it: in inactive arms,
// pragmas, decltype, and templates that nothing instantiates.
#pragma once

#include "analysis/ownership/escapes.h"
#include "analysis/ownership/holders.h"

namespace kernport {

struct UnparsedMentions {
  std::vector<Span> inactive;  // Each looks like a read of the value.
  bool has_active = false;
  bool may_change = false;  // One looks like a write, a declaration or a release.
  Reach reach = Reach::contained;
};

// For a local, from `text`, which is the block that declares it.
UnparsedMentions find_unparsed_mentions(const ParsedUnit& unit, const Holders& holders,
                                        llvm::StringRef name, Span text);
// For a global or a member, in all the unit's files.
bool has_unparsed_mentions(const ParsedUnit& unit, const Holders& holders, llvm::StringRef name);

}  // namespace kernport
