// Writes out the runtime's plain names for indices, bounds checks and strided loops as the
// expressions and statements that they stand for, which the analyses know. Every line keeps its
// number.
#pragma once

#include <set>

#include "project/source.h"

namespace kernport {

struct Lowered {
  std::string text;
  // Where each new loop starts, and where its call did. A loop is the same as its call only if the
  // body changes neither the index nor the bound, which the text does not show.
  std::map<unsigned, unsigned> loops;
};

// The calls that start at `kept` stay.
Lowered lower_idioms(const SourceFile& file, const std::set<unsigned>& kept);

}  // namespace kernport
