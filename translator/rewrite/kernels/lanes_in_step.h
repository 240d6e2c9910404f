// For a target with no derived text, whose source has to say where a warp's lanes exchange data.
#pragma once

#include "rewrite/unit_rewrite.h"

namespace kernport {

// The functions that it edits get the effect of a wait that block form cannot express.
void rewrite_exchanges(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter,
                       UnitFacts& facts);

}  // namespace kernport
