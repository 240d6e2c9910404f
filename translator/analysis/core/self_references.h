// What constructors and destructors do with the address of their object, which no use of a variable
// shows.
#pragma once

#include "analysis/core/local_variables.h"

namespace kernport {

// False only if the member function does no more with `this` than read and write fields by name,
// and call others of which the same holds.
bool exposes_this(const ParsedUnit& unit, const clang::FunctionDecl& method);
// Whether the function, or one that it calls, may put a pointer in memory or make it a number.
bool may_store_address(const ParsedUnit& unit, const clang::FunctionDecl& function);
// Whether making an object of the type may leave its address somewhere, in itself or outside.
bool may_be_pointed_to(const ParsedUnit& unit, clang::QualType type);

}  // namespace kernport
