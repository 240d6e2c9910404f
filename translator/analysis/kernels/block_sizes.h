// The block sizes that kernels appear to be launched with. They only tell a CPU which sizes to
// compile for, so a wrong guess costs time and nothing else.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>

namespace kernport {

struct ParsedUnit;
struct UnitIndex;

using BlockSizes = std::map<std::string, std::set<std::array<unsigned, 3>>>;  // By kernel key.

BlockSizes guess_block_sizes(const ParsedUnit& unit, const UnitIndex& index);

}  // namespace kernport
