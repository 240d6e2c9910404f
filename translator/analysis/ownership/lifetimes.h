// Whether an owning object would release anything that the program goes on to use.
#pragma once

#include <llvm/ADT/DenseSet.h>

#include "analysis/ownership/escapes.h"
#include "analysis/ownership/ownership.h"

namespace kernport {

// What anything in the unit does.
struct UnitHabits {
  // The functions that have a handler, or that may run while one waits.
  llvm::DenseSet<const clang::FunctionDecl*> caught;
  bool catches_anywhere = false;
  bool runs_after_main = false;  // Through atexit, or a static object's destructor.
  bool records_work = false;
  bool has_free_queues = false;  // It has streams, which the default one may not wait for.
};

UnitHabits habits_of(const ParsedUnit& unit, const UnitIndex& index);

// Each check gives its objection, or null.

// `scope` runs from where the object is declared to where it is destroyed. `unseen` is how far code
// that was not parsed may take the value.
const char* check_local_life(const Owner& owner, Span scope, Reach unseen, Escapes& escapes,
                             const UnitHabits& habits);
// Fills in the life of a global or a member.
const char* check_shared_life(Owner& owner, Escapes& escapes, const UnitHabits& habits);

}  // namespace kernport
