// The block sizes that kernels appear to be launched with. They only tell a CPU which sizes to
// compile for, so a wrong guess costs time and nothing else.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>

#include "project/source.h"

namespace kernport {

struct ParsedUnit;
struct UnitIndex;

using SizeSet = std::set<std::array<unsigned, 3>>;
using BlockSizes = std::map<std::string, SizeSet>;  // By kernel key.

BlockSizes guess_block_sizes(const ParsedUnit& unit, const UnitIndex& index);
// In a unit that is written against the runtime, by the first word of `operator()`.
std::map<Span, SizeSet> guess_functor_block_sizes(const ParsedUnit& unit, const UnitIndex& index);

}  // namespace kernport
