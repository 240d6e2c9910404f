// What functions do that carry no tag, in a unit that is written against the runtime.
#pragma once

#include "analysis/core/ast.h"
#include "analysis/core/function_facts.h"

namespace kernport {

// For a function of the runtime's core, of a library or of the compiler.
Effects effects_without_body(const ParsedUnit& unit, const clang::FunctionDecl& function);
// For an inline function of the runtime, from the effects that its statements have as users' code.
Effects effects_in_runtime(const clang::FunctionDecl& definition, Effects as_users);
// Whether it takes an Acc, and may read that.
bool uses_its_acc(const clang::FunctionDecl& function);
// Whether the function is given no address through which it could store.
bool is_given_only_values(const clang::FunctionDecl& function);

}  // namespace kernport
