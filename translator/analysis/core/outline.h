// The declarations at namespace scope, each with the others that it names.
#pragma once

#include <map>
#include <set>
#include <string>

#include "parse/parser.h"

namespace kernport {

// Entities are told by qualified names, so a function's overloads are one entity, and a member is
// its outermost class.
struct OuterDeclaration {
  std::set<std::string> declares, uses;
  bool is_in_namespace = false;
  // It could not be put into another namespace: main(), or a part of something declared elsewhere.
  bool is_pinned = false;
  // A linker takes only one copy of it.
  bool is_strong_definition = false;

  void merge(const OuterDeclaration& other);
};

// By the text of each, with its semicolon. An unnamed namespace is one declaration.
using Outline = std::map<Span, OuterDeclaration>;

Outline find_outline(const ParsedUnit& unit);

}  // namespace kernport
