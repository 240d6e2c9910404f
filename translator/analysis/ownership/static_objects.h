// What a unit does before main starts, and after it has returned.
#pragma once

namespace kernport {

struct ParsedUnit;
struct UnitIndex;

// False if making and destroying the unit's globals runs no code of the program's, nor of CUDA's.
bool may_work_outside_main(const ParsedUnit& unit, const UnitIndex& index);

}  // namespace kernport
