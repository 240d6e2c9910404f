// The text of a call that allocates or creates, and whether an object can be declared in its place.
#pragma once

#include "analysis/ownership/ownership.h"

namespace kernport {

// Gives an objection, or null. `element` is null for a stream or an event.
const char* describe_creation(Creation& creation, const clang::QualType& element,
                              const clang::DeclaratorDecl& holder);

// The loop that makes each element of an array, if the array can be declared before it.
const clang::Stmt* filling_loop(const Owner& owner);
void describe_filling(Creation& creation, const clang::Stmt& loop);

}  // namespace kernport
