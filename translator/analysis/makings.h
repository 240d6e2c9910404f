// The text of a call that allocates or creates, and whether an object can be declared in its place.
#pragma once

#include "analysis/ownership.h"

namespace kernport {

// Gives an objection, or null. `element` is null for a stream or an event.
const char* describe_making(Making& making, const clang::QualType& element,
                            const clang::DeclaratorDecl& holder);

// The loop that makes each element of an array, if the array can be declared before it.
const clang::Stmt* filling_loop(const Owner& owner);
void describe_filling(Making& making, const clang::Stmt& loop);

}  // namespace kernport
