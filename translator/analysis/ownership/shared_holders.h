// What a global or a member must be like to become an owning object.
#pragma once

#include "analysis/ownership/ownership.h"

namespace kernport {

// Gives an objection, or null. It notes the constructors' initialisers, in `holders` and `owner`.
const char* check_shared_declaration(const ParsedUnit& unit, const UnitIndex& index,
                                     Holders& holders, Owner& owner);

// Whether the element's type, as the holder's declaration writes it, can be written in the
// function.
bool can_name_element(const Owner& owner, const HostFunction& function);

}  // namespace kernport
