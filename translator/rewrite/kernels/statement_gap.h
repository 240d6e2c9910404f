#pragma once

#include "project/source.h"

namespace kernport {

// What goes with a statement that is removed: its line, and a blank one that would be left over.
Span with_gap_below(Span statement);

}  // namespace kernport
