// The stage after the translation: from a unit's owned text to the text that a back end compiles.
#pragma once

#include "derive/derived_text.h"
#include "pipeline/read_unit.h"

namespace kernport {

struct DeriveOptions {
  bool thread_form_only = false;
  bool checks = true;  // Whether the text is parsed, to take out block forms that do not compile.
  bool is_for_checker = false;  // Its threads then run one by one, and races stay as they are.
  Model model = Model::cpu;
};

DerivedUnit derive_unit(CompileJob job, const Texts& texts, const TranslationSetup& setup,
                        const DeriveOptions& options);

}  // namespace kernport
