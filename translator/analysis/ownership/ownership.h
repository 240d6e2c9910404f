// Which allocations, streams and events have one owner, so that an object can release them.
// docs/guide/buffers.md gives the conditions.
#pragma once

#include <string>

#include "analysis/ownership/declarators.h"
#include "analysis/ownership/element_count.h"
#include "analysis/ownership/holders.h"
#include "analysis/ownership/releases.h"

namespace kernport {

struct Creation {
  const Mention* mention;
  Resource resource;
  Span call, holder;
  // Set if the object can be made just before this statement, which holds the call.
  Span statement;
  bool status_is_used = true;
  // The loop that makes each element of an array, and whether that is all it does.
  Span loop;
  bool only_fills = false;
  ElementCount count;
  Span flags;  // The arguments that a stream or an event is made with.
};

struct Use {
  Span function, text;
  bool converts = false;        // The owning object can stand here as it is.
  bool is_subscripted = false;  // By a number.
};

struct Owner {
  enum class Form {
    at_creation,     // The object is declared where it is made, and the holder's declaration goes.
    at_declaration,  // The holder becomes an empty object, which is given its value later.
    beside,          // The holder stays a pointer, and the object gets a name of its own.
  };
  const Holder* holder;
  std::string reason;  // Why it has no owner; empty if it has, and only then is the rest set.

  Form form = Form::at_creation;
  WrittenDeclarator declarator;
  ElementType element;
  Span bound;  // The `[N]` of an array.
  std::vector<Creation> creations;
  std::vector<Use> uses;
  std::vector<Release> releases;
  std::vector<Use> clearings;       // Statements that set the holder to null, and can go.
  std::vector<Use> initial_values;  // The null that a constructor gives a member.
  std::vector<Swap> swaps;
  SharedLife life;
};

struct Ownership {
  explicit Ownership(const ParsedUnit& unit) : functions(unit) {}

  HostFunctions functions;
  Holders holders;
  std::deque<Owner> owners;  // One for each holder.
};

std::unique_ptr<Ownership> find_ownership(const ParsedUnit& unit, const UnitIndex& index);

}  // namespace kernport
