// Decides whether a kernel gets a vector form, and with which gangs.
#pragma once

#include "vectorise/accesses.h"
#include "vectorise/axes.h"
#include "vectorise/merging.h"

namespace kernport::vectorise {

struct VectorPlan {
  // Whole gangs, and gangs of up to 8 for the threads that are left. It has either or both.
  std::optional<Shapes> wide, narrow;
  unsigned long_wide = 0, long_narrow = 0;  // Their lanes with AVX-512.
  bool merges_blocks = false;
  unsigned block_width = 0;  // The only one that it serves, if it has one.
  bool takes_turns = false, blocks_take_turns = false;
  bool serves_usual_launches = false;

  const Shapes& widest() const { return wide ? *wide : *narrow; }
};

// The error says why the kernel is left as it is.
llvm::Expected<VectorPlan> plan_vector_form(const ThreadCode& code, const KernelInstance& kernel,
                                            const Axes& axes, bool weighs_cost);

}  // namespace kernport::vectorise
