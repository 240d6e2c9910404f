// What running a device function does, and which functions it calls, implicit calls included.
#pragma once

#include <llvm/ADT/DenseMap.h>

#include "analysis/core/function_facts.h"
#include "analysis/core/local_variables.h"

namespace kernport {

// Whether it is a function template's parameter, of a deduced type, that is given a function.
bool is_template_callback(const ParsedUnit& unit, const clang::VarDecl* variable);
// Null unless the argument is a function's name, with or without &.
const clang::FunctionDecl* function_named_by(const clang::Expr& argument);

// Whether the type, or any element, member or base within it, satisfies the predicate.
bool has_part(clang::QualType type, llvm::function_ref<bool(clang::QualType)> predicate);
bool holds_array(clang::QualType type);
bool holds_pointer(clang::QualType type);  // Or a reference.
// CUDA gives a kernel the bytes of an argument. This is false only if a thread can copy and destroy
// it to the same effect.
bool is_bitwise_parameter(const clang::VarDecl* variable);

// Whether the node keeps one of a thread's objects in memory, where it would be one object for all
// the lanes of a vectorised loop.
bool needs_address(const LocalVariables& locals, const clang::Stmt& node);

struct Behaviour {
  Effects effects;
  std::vector<const clang::FunctionDecl*> callees;
  std::vector<const clang::FieldDecl*> initialised_fields;
  std::vector<llvm::StringRef> dormant_calls;  // By name.
};

// Of the statement alone, without looking into what it calls.
Behaviour behaviour_of(const ParsedUnit& unit, const clang::Stmt* statement);
// Of the function's own body. For a library function this is what it is known to do, and a user's
// function with no body here does nothing, since another unit may know better.
Behaviour behaviour_of(const ParsedUnit& unit, const clang::FunctionDecl& function);

// Effects through calls, as far as one unit shows them: a function with no body here is opaque.
class EffectCache {
 public:
  explicit EffectCache(const ParsedUnit& unit) : unit_(unit) {}
  Effects of(const clang::FunctionDecl& function);
  Effects of(const clang::Stmt* statement);
  // Of the function alone.
  const Behaviour& behaviour(const clang::FunctionDecl& function);
  // The roots, and the user's definitions that they reach through calls of wanted functions.
  std::vector<const clang::FunctionDecl*> reached_from(
      llvm::ArrayRef<const clang::FunctionDecl*> roots,
      llvm::function_ref<bool(const clang::FunctionDecl&)> is_wanted);

 private:
  const ParsedUnit& unit_;
  llvm::DenseMap<const clang::FunctionDecl*, Effects> known_;
  llvm::DenseMap<const clang::Stmt*, Effects> statements_;
  std::map<const clang::FunctionDecl*, Behaviour> behaviours_;
};

}  // namespace kernport
