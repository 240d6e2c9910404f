// Writes the function that runs a gang until it ends or pauses, as blocks joined by `goto`.
//
// Its variables are named for what they hold: `v` a value, `g` a record, `p` the input of a phi,
// `m` the lanes that run a block, and `w` those that wait for one. Its labels are `b` for a block,
// `t` for the test of whether lanes wait for it, and `r` for where it goes on after a pause.
#pragma once

#include <map>

#include "vectorise/code_lines.h"
#include "vectorise/shapes.h"
#include "vectorise/statics.h"

namespace kernport::vectorise {

struct Origins {
  const std::map<std::pair<std::string, unsigned>, unsigned>& lines;  // By presumed file and line.
  unsigned kernel_line;

  // The nearest line of the text that the instruction comes from, or else 0.
  unsigned line_of(const llvm::Instruction& instruction) const;
};

struct GangFunction {
  CodeLines body;
  std::string frame;  // Its members.
  uint64_t allocation_limit = 0;
};

GangFunction write_gang_function(const Shapes& shapes, bool takes_turns, Statics& statics,
                                 const Origins& origins);

}  // namespace kernport::vectorise
