// Works out macros under which the preprocessor would enter an arm of an #if chain.
#pragma once

#include <optional>
#include <set>

#include "project/source.h"

namespace kernport {

struct ArmSettings {
  std::map<std::string, std::optional<std::string>> macros;  // With no value, one is undefined.
  unsigned architecture = 0;                                 // For __CUDA_ARCH__, if not 0.

  auto operator<=>(const ArmSettings&) const = default;
};

// A likely answer for the arm and those round it, which only a parse confirms. Nothing if that
// takes another platform or an older toolkit, or if a condition is too involved. `files` define the
// constants that conditions compare with, and `taken` holds the arms that need no help.
std::optional<ArmSettings> settings_to_enter(const Arm& arm,
                                             const std::set<const SourceFile*>& files,
                                             const std::set<const Directive*>& taken);

}  // namespace kernport
