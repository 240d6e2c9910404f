// The last step of deriving: gives the kernels of a derived text their vector forms.
#pragma once

#include "pipeline/derive.h"
#include "vectorise/vector_forms.h"

namespace kernport {

struct Vectorised {
  vectorise::CodeLines lines;  // The whole text, with the line of the input that each stands for.
  std::vector<vectorise::VectorForm> forms;
};

Vectorised vectorise_text(const CompileJob& job, Texts texts, const std::string& text,
                          const TranslationSetup& setup, const DeriveOptions& options);

}  // namespace kernport
