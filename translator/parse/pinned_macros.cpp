#include "parse/pinned_macros.h"

#include <clang/Lex/Preprocessor.h>

namespace kernport {
namespace {

class MacroPins : public clang::PPCallbacks {
 public:
  MacroPins(clang::Preprocessor& preprocessor, const CompileJob& job)
      : preprocessor_(preprocessor), job_(job) {}

  // A precompiled header brings its macros with no directive.
  void LexedFileChanged(clang::FileID, LexedFileChangeReason, clang::SrcMgr::CharacteristicKind,
                        clang::FileID, clang::SourceLocation place) override {
    for (const auto& [name, value] : job_.pinned_macros) pin(name, value, place);
  }

  void MacroDefined(const clang::Token& name, const clang::MacroDirective*) override {
    if (const auto found = job_.pinned_macros.find(name.getIdentifierInfo()->getName().str());
        found != job_.pinned_macros.end())
      pin(found->first, found->second, name.getLocation());
  }

 private:
  void pin(const std::string& name, const std::optional<std::string>& value,
           clang::SourceLocation place) {
    clang::IdentifierInfo* identifier = preprocessor_.getIdentifierInfo(name);
    if (!value) {
      if (identifier->hasMacroDefinition() && place.isValid())
        preprocessor_.appendMacroDirective(identifier,
                                           new (preprocessor_.getPreprocessorAllocator())
                                               clang::UndefMacroDirective(place));
      return;
    }
    clang::Token number;
    number.startToken();
    number.setKind(clang::tok::numeric_constant);
    preprocessor_.CreateString(*value, number);
    clang::MacroInfo* meaning = preprocessor_.AllocateMacroInfo(number.getLocation());
    meaning->setDefinitionEndLoc(number.getLocation());
    meaning->setTokens(number, preprocessor_.getPreprocessorAllocator());
    preprocessor_.appendDefMacroDirective(identifier, meaning);
  }

  clang::Preprocessor& preprocessor_;
  const CompileJob& job_;
};

}  // namespace

void pin_macros(clang::Preprocessor& preprocessor, const CompileJob& job) {
  if (!job.pinned_macros.empty())
    preprocessor.addPPCallbacks(std::make_unique<MacroPins>(preprocessor, job));
}

}  // namespace kernport
