// Small CUDA files that show what a rule or a name becomes, by translating them.
#pragma once

#include "pipeline/translate.h"

namespace kernport {

llvm::Expected<Translation> translate_example(const std::string& code,
                                              const TranslationSetup& setup, bool derives = false);

struct Example {
  std::string before, after;
};

// A use of the name, written from its declaration. Where none translates, the table's own words.
llvm::Expected<Example> example_of_name(const std::string& name, const NameRule& entry,
                                        const TranslationSetup& setup);
bool mentions(llvm::StringRef code, llvm::StringRef name);

}  // namespace kernport
