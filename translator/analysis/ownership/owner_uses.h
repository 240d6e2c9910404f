// What it takes for an owning object to stand where a pointer or a handle was read.
#pragma once

#include "analysis/ownership/holders.h"

namespace kernport {

// Whether a macro that is given the text may paste it to another word.
bool may_be_pasted(const ParsedUnit& unit, const Mention& mention);
// Whether the owning object does what the pointer or handle did, with no call that gets that out.
bool converts(const Mention& mention, bool is_handle);
bool is_subscripted(const Mention& mention);
// Whether a char* can stand where a void* stood.
bool takes_any_pointer(const Mention& mention);
// Whether a directive may copy the variables that its code names.
bool has_copying_pragma(Span text);

}  // namespace kernport
