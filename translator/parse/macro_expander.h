// Writes out what the uses of macros in device functions expand to. A macro that is not the unit's
// own, or that another build defines otherwise, keeps its name in that text.
#pragma once

#include <clang/Lex/Token.h>
#include <clang/Lex/TokenConcatenation.h>

#include "parse/flat_record.h"

namespace clang {
class MacroInfo;
}

namespace kernport {

class MacroExpander {
 public:
  MacroExpander(clang::Preprocessor& preprocessor, FlatRecord& record);

  void note_use(const clang::Token& name, const clang::MacroInfo& macro, clang::SourceRange range,
                bool may_expand);
  // For a use that does more than give tokens.
  void keep_current_use() { use_.is_kept = true; }
  // Each token that the parser would get.
  void take(const clang::Token& token);
  void finish();

 private:
  // A use in a file's own text, with the uses in its arguments and in what it expands to.
  struct Use {
    FileReading* reading = nullptr;
    clang::FileID file;
    Span text;
    bool is_in_device_code = false, is_kept = false, quotes_or_pastes = false;
    std::vector<clang::Token> tokens;
    std::map<clang::SourceLocation, llvm::StringRef> kept_names;
  };

  bool is_in_use(clang::SourceLocation location) const;
  void follow_device_code(const clang::Token& token);
  std::optional<std::string> spell_use() const;

  clang::Preprocessor& preprocessor_;
  const clang::SourceManager& sources_;
  clang::TokenConcatenation concatenation_;
  FlatRecord& record_;
  Use use_;
  std::optional<int> device_depth_;  // Of brackets, since the qualifier of a device function.
};

}  // namespace kernport
