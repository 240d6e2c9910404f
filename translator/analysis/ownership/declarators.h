// The text of a declaration, cut into the parts that a rewrite removes or replaces one by one.
#pragma once

#include "analysis/core/host_function.h"
#include "analysis/ownership/owner_facts.h"

namespace kernport {

// `function` is the one that declares it, and null for a global or a member.
WrittenDeclarator declarator_of(const ParsedUnit& unit, const HostFunction* function,
                                const clang::DeclaratorDecl& declared);

// The comment that belongs to the declarator alone: after its comma, or on a line of its own.
Span comment_on(const WrittenDeclarator& declarator);

// How to write the type that a pointer, or each in an array of pointers, points to.
struct ElementType {
  enum class Kind {
    written,  // `text`, followed by the stars.
    pointee,  // `text` names the pointer's type.
    bytes,    // The pointer is void.
  };
  Kind kind = Kind::written;
  Span text;
  unsigned stars = 0;
  clang::QualType type;
};

std::optional<ElementType> element_type_of(const ParsedUnit& unit,
                                           const clang::DeclaratorDecl& declared);

}  // namespace kernport
