// What the ownership analysis knows in terms that outlive the AST.
#pragma once

#include <vector>

#include "project/source.h"

namespace kernport {

// One declarator of a declaration such as `float *a, *b = nullptr;`.
struct WrittenDeclarator {
  Span declaration;       // With its semicolon; nothing if a macro hides a part of it.
  std::vector<Span> all;  // Each from its first star through its initialiser.
  size_t index = 0;
};

// What one unit knows of a global's or a member's life. The verdict needs that of all units.
struct SharedLife {
  bool is_member = false;
  bool is_public = false;  // A unit that was not given could name it.
  bool escapes = false, has_aliases = false;
  bool is_made_again = false;  // It may be made while it still holds something.
  bool is_released = false;    // For a member, by its destructor.

  void merge(const SharedLife& other);
  const char* objection(bool is_whole_program) const;
};

}  // namespace kernport
