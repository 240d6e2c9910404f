// The last stage of deriving, which suits a unit's text to the back ends that take it.
#pragma once

#include "pipeline/derive.h"

namespace kernport {

// For OpenMP target and SYCL. Nothing if the text cannot be read.
std::optional<std::string> offloading_text(CompileJob job, Texts texts, const DerivedUnit& unit,
                                           const TranslationSetup& setup, Model model);

// The lines that stop a compiler at each of the unit's refusals. They go before its text.
std::string refusal_guards(const DerivedUnit& unit, const RuleSet& rules);

}  // namespace kernport
