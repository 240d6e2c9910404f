// What a unit's kernels do that a programming model cannot express.
#pragma once

#include "analysis/core/effects.h"
#include "analysis/core/unit_index.h"
#include "derive/derived_text.h"

namespace kernport {

struct Obstacle {
  Span where;
  Stopped stopped;
  std::string message;

  auto operator<=>(const Obstacle&) const = default;
};

// Why each kernel that is left in thread form has no block form.
using ThreadFormKernels = std::map<const clang::FunctionDecl*, std::string>;

std::set<Obstacle> find_obstacles(const ParsedUnit& unit, const UnitIndex& index,
                                  EffectCache& effects, const ThreadFormKernels& in_thread_form,
                                  Model model);

}  // namespace kernport
