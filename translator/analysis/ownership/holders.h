// The variables and members in which a unit keeps allocations, streams and events, with each place
// that names them.
#pragma once

#include <deque>
#include <set>

#include "analysis/core/host_calls.h"
#include "analysis/core/host_function.h"
#include "analysis/core/unit_index.h"

namespace kernport {

struct Mention {
  enum class Role {
    creation,   // Its address goes to the call that allocates or creates.
    release,    // Its value goes to the call that frees or destroys.
    clearing,   // It is set to null.
    swap,       // It trades values with another variable.
    value,      // Its value is read.
    reference,  // It is needed as an object, but not changed: by a const reference or a capture.
    change,
  };
  const HostFunction* function;
  const clang::Expr* expression;  // With the subscript, if the holder is an array.
  Span name;
  Role role = Role::value;
  const clang::Expr* user = nullptr;  // The call, assignment or lambda that gives it its role.

  const clang::CallExpr& call() const { return *llvm::cast<clang::CallExpr>(user); }
};

struct Holder {
  enum class Kind {
    local,
    part,    // A field of a local struct that has no destructor.
    global,  // Or a static local.
    member,  // Of a class with a destructor.
  };
  Kind kind;
  const clang::DeclaratorDecl* declaration;
  const clang::VarDecl* variable;  // For a part, the struct; for a member, null.
  std::vector<Mention> mentions;   // In the order of each function's text.

  bool is_array() const { return declaration->getType()->isArrayType(); }
  clang::QualType value_type() const;  // The pointer or handle.
  auto with(Mention::Role role) const {
    return llvm::make_filter_range(mentions, [role](const Mention& m) { return m.role == role; });
  }
};

struct Holders {
  // A member, or a header's global, is listed even if only another unit may allocate it.
  std::deque<Holder> all;
  std::vector<const clang::CallExpr*>
      calls_without_holder;  // Calls that store their result elsewhere.
  std::set<Span> resolved;   // Tokens of which it is known what they name.
};

Holders find_holders(const ParsedUnit& unit, const UnitIndex& index, HostFunctions& functions);

// The queue or event that the type is a handle of, if it is one.
std::optional<Resource> handle_kind(clang::QualType type);

// A swap of two local variables: a call of std::swap, or three statements with a third variable.
struct Swap {
  const clang::DeclRefExpr *first, *second;
  Span statements;  // Empty for a call.
  const clang::VarDecl* spare = nullptr;
};
std::optional<Swap> swap_round(const HostFunction& function, const clang::Expr& operand);

}  // namespace kernport
