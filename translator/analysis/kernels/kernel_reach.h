// What a kernel functor does through all that it calls, as far as its own unit shows.
#pragma once

#include <llvm/ADT/StringSet.h>

#include "analysis/core/effects.h"
#include "analysis/core/unit_index.h"

namespace kernport {

struct KernelReach {
  Effects effects = Effects::none;
  bool is_damaged = false;   // It reaches a function that has errors.
  bool hides_waits = false;  // Its threads may wait in text that no plan would see.
  bool keeps_acc = false;
  std::string why_threads_wait;
};

class ReachFinder {
 public:
  ReachFinder(const ParsedUnit& unit, const UnitIndex& index, EffectCache& effects);
  void add(const clang::FunctionDecl& kernel, KernelReach& reach);

 private:
  bool may_wait_in_other_builds(const clang::FunctionDecl& function) const;

  const ParsedUnit& unit_;
  EffectCache& effects_;
  std::set<std::string> damaged_;
  llvm::StringSet<> needing_threads_;  // The names of functions that wait, or ask for their thread.
};

}  // namespace kernport
