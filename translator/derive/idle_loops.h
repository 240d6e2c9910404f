// Marks the loops that only wait, by which the runtime tells a wait that can never end.
#pragma once

#include "derive/sides.h"

namespace kernport {

void mark_idle_loops(const ParsedUnit& unit, const UnitIndex& index, EffectCache& effects,
                     Rewriter& rewriter);

}  // namespace kernport
