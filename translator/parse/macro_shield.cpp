#include "parse/macro_shield.h"

#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/SetVector.h>

namespace kernport {
namespace {

class Shield : public clang::PPCallbacks {
 public:
  Shield(clang::Preprocessor& preprocessor, const Locator& locator, std::string declarations_dir)
      : preprocessor_(preprocessor),
        locator_(locator),
        declarations_dir_(std::move(declarations_dir)) {}

  void MacroDefined(const clang::Token& name, const clang::MacroDirective*) override {
    if ((locator_.is_user(name.getLocation()) ||
         preprocessor_.getSourceManager().isWrittenInCommandLineFile(name.getLocation())) &&
        !is_meant_for_headers(name.getIdentifierInfo()->getName()))
      own_.insert(name.getIdentifierInfo());
  }

  void LexedFileChanged(clang::FileID id, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind, clang::FileID previous,
                        clang::SourceLocation) override {
    const auto file = preprocessor_.getSourceManager().getFileEntryRefForID(id);
    if (reason == LexedFileChangeReason::ExitFile && previous == outermost_)
      restore();
    else if (reason == LexedFileChangeReason::EnterFile && outermost_.isInvalid() && file &&
             file->getName().starts_with(declarations_dir_))
      hide(id);
  }

 private:
  void hide(clang::FileID header) {
    outermost_ = header;
    for (clang::IdentifierInfo* name : own_)
      if (clang::MacroInfo* meaning = preprocessor_.getMacroInfo(name)) {
        hidden_.emplace_back(name, meaning);
        preprocessor_.appendMacroDirective(
            name, new (preprocessor_.getPreprocessorAllocator())
                      clang::UndefMacroDirective(meaning->getDefinitionLoc()));
      }
  }

  void restore() {
    outermost_ = {};
    for (const auto& [name, meaning] : std::exchange(hidden_, {}))
      preprocessor_.appendDefMacroDirective(name, meaning);
  }

  clang::Preprocessor& preprocessor_;
  const Locator& locator_;
  std::string declarations_dir_;
  llvm::SetVector<clang::IdentifierInfo*> own_;
  std::vector<std::pair<clang::IdentifierInfo*, clang::MacroInfo*>> hidden_;
  clang::FileID outermost_;  // Of our headers that are being read.
};

}  // namespace

bool is_meant_for_headers(llvm::StringRef name) {
  return name.starts_with("_") || (name.contains('_') && name.upper() == name) ||
         llvm::is_contained({"NDEBUG", "NULL", "NAN", "INFINITY", "assert", "errno", "offsetof",
                             "stderr", "stdout"},
                            name);
}

void shield_declarations(clang::Preprocessor& preprocessor, const Locator& locator,
                         std::string declarations_dir) {
  preprocessor.addPPCallbacks(
      std::make_unique<Shield>(preprocessor, locator, std::move(declarations_dir)));
}

}  // namespace kernport
