// Clang 20 to 22 can vectorise `a[i % 8]` as if it were `a[i]`, when the same loop has another
// index that could wrap round (LLVM issue 215690). Code that may hold such an index goes to g++.
#pragma once

namespace kernport {

struct ParsedUnit;
struct UnitIndex;

// Whether a computed integer is cut down to its low bits anywhere in device code, or within a
// subscript in host code.
bool may_have_narrow_indices(const ParsedUnit& unit, const UnitIndex& index);

}  // namespace kernport
