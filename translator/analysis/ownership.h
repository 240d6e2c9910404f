// Which allocations belong to one scope, so that a buffer can own them.
#pragma once

#include <string>
#include <vector>

#include "analysis/ast.h"

namespace kernport {

struct Allocation {
  const clang::CallExpr* call;
  const clang::VarDecl* pointer = nullptr;
  std::string reason;  // Why it is not owned; empty if it is, and only then is the rest set.

  Span statement, call_text;
  bool status_is_used = false;
  Span element_type;
  unsigned element_stars = 0;  // For an array of pointers, how many follow the type.
  // The number of elements is `count`, or `bytes` divided by the element's size, or else one.
  Span count, bytes;
  bool bytes_bind_loosely = false;  // As 1 << 20 does, beside a division.
  std::vector<Span> uses;
  Span release_call;       // The cudaFree, if there is one.
  Span release_statement;  // Set if the end of the scope can take the place of the cudaFree.
};

struct Ownership {
  std::vector<Allocation> allocations;
  // The declarators of the owned pointers, and whether a space must take each one's place.
  std::vector<std::pair<Span, bool>> dead_declarators;
};

Ownership find_ownership(const ParsedUnit& unit, const clang::FunctionDecl& function);

}  // namespace kernport
