#include "parse/preprocessor_record.h"

#include <clang/Lex/Preprocessor.h>

#include "project/paths.h"

namespace kernport {
namespace {

using clang::SourceLocation;
using clang::SourceRange;

class Recorder : public clang::PPCallbacks {
 public:
  Recorder(clang::Preprocessor& preprocessor, const Locator& locator,
           std::function<bool(llvm::StringRef)> may_be_missing, PreprocessorRecord& record)
      : preprocessor_(preprocessor),
        locator_(locator),
        may_be_missing_(std::move(may_be_missing)),
        record_(record) {}

  void LexedFileChanged(clang::FileID id, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind, clang::FileID,
                        SourceLocation location) override {
    if (const SourceFile* file = locator_.file(id)) {
      record_.files.insert(file);
      const bool enters = reason == LexedFileChangeReason::EnterFile;
      const unsigned offset = enters ? 0 : preprocessor_.getSourceManager().getFileOffset(location);
      record_.events.push_back(
          {enters ? MacroEvent::Kind::enters : MacroEvent::Kind::returns, {file, offset, offset}});
    } else if (const auto entry = preprocessor_.getSourceManager().getFileEntryRefForID(id)) {
      record_.system_files_hash = llvm::hash_combine(record_.system_files_hash, entry->getSize(),
                                                     entry->getModificationTime());
    }
  }

  void MacroDefined(const clang::Token& name, const clang::MacroDirective*) override {
    note(MacroEvent::Kind::defines, name);
  }
  void MacroUndefined(const clang::Token& name, const clang::MacroDefinition&,
                      const clang::MacroDirective*) override {
    note(MacroEvent::Kind::undefines, name);
  }

  bool FileNotFound(llvm::StringRef name) override {
    if (!may_be_missing_(name)) return false;
    // Clang reports no directive for a header that it skips, and has already left the line.
    const clang::PreprocessorLexer* lexer = preprocessor_.getCurrentFileLexer();
    if (const SourceFile* file = locator_.file(lexer->getFileID())) {
      const auto offset = static_cast<const clang::Lexer*>(lexer)->getBufferLocation() -
                          preprocessor_.getSourceManager().getBufferData(lexer->getFileID()).data();
      const Directive* directive = file->directive_at(file->token_before(offset)->span.begin);
      if (directive && !directive->operands.empty())
        record_.inclusions.push_back(
            {directive->operands.front().span.through(directive->span), name.str(), false});
    }
    return true;
  }

  void InclusionDirective(SourceLocation hash, const clang::Token&, llvm::StringRef name, bool,
                          clang::CharSourceRange, clang::OptionalFileEntryRef entry,
                          llvm::StringRef, llvm::StringRef, const clang::Module*, bool,
                          clang::SrcMgr::CharacteristicKind kind) override {
    const Span place = locator_.token(hash);
    if (!place && entry && locator_.is_declaration_file(entry->getName()) &&
        !locator_.is_declaration_file(preprocessor_.getSourceManager().getFilename(hash)) &&
        !locator_.is_from_runtime(hash))
      record_.named_by_system.emplace(name);
    const Directive* directive = place ? place.file->directive_at(place.begin) : nullptr;
    if (!directive || directive->operands.empty()) return;
    const SourceFile* file =
        entry && kind == clang::SrcMgr::C_User ? locator_.file(entry->getName()) : nullptr;
    const bool is_user_file = file != nullptr;
    record_.inclusions.push_back({directive->operands.front().span.through(directive->span),
                                  name.str(), is_user_file, file});
    if (is_user_file) included_as_.insert(fs::absolute(entry->getName().str()).lexically_normal());
  }

  void EndOfMainFile() override {
    for (const fs::path& path : included_as_) {
      const fs::path real = real_path(path);
      if (real == path) continue;
      for (const SourceFile* file : record_.files)
        if (file->path() == real) record_.aliases[path] = file;
    }
  }

  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& definition,
                    SourceRange range, const clang::MacroArgs*) override {
    const clang::MacroInfo& macro = *definition.getMacroInfo();
    if (!locator_.is_user(name.getLocation()) || macro.isBuiltinMacro()) return;
    if (locator_.is_spelled_by_system(macro.getDefinitionLoc())) {
      if (const Span token = locator_.token(name.getLocation()))
        record_.system_macro_uses.emplace(token, name.getLocation());
      return;
    }
    const Span first = locator_.position(range.getBegin()),
               last = locator_.position(range.getEnd());
    const bool nested = locator_.token(range.getBegin()) != first ||
                        locator_.token(range.getEnd()) != last || last.end < first.end;
    record_.macro_uses.push_back(
        {nested ? first : first.through(last), describe(name, macro), nested});
  }

  void If(SourceLocation at, SourceRange, ConditionValueKind value) override {
    enter(value == CVK_True, at, at);
  }
  void Ifdef(SourceLocation at, const clang::Token&, const clang::MacroDefinition& macro) override {
    enter(static_cast<bool>(macro), at, at);
  }
  void Ifndef(SourceLocation at, const clang::Token&,
              const clang::MacroDefinition& macro) override {
    enter(!macro, at, at);
  }
  void Elif(SourceLocation at, SourceRange, ConditionValueKind value,
            SourceLocation chain) override {
    enter(value == CVK_True, at, chain);
  }
  void Else(SourceLocation at, SourceLocation chain) override {
    enter(!decided_.contains(chain), at, chain);
  }

 private:
  void note(MacroEvent::Kind kind, const clang::Token& name) {
    const Span place = locator_.token(name.getLocation());
    if (place || preprocessor_.getSourceManager().isWrittenInCommandLineFile(name.getLocation()))
      record_.events.push_back({kind, place, name.getIdentifierInfo()->getName().str()});
  }

  void enter(bool taken, SourceLocation at, SourceLocation chain) {
    const Span keyword = locator_.token(at);
    if (!keyword) return;
    const Directive* directive = keyword.file->directive_at(keyword.begin);
    if (directive && !decided_.contains(chain))
      for (const Token& token : directive->operands)
        if (!token.name.empty() && !preprocessor_.isMacroDefined(token.name))
          record_.tested_while_undefined.emplace(token.name);
    if (!taken) return;
    decided_.insert(chain);
    record_.taken_arms.insert(directive);
  }

  std::shared_ptr<const MacroDefinition> describe(const clang::Token& name,
                                                  const clang::MacroInfo& macro) {
    std::shared_ptr<MacroDefinition>& known = definitions_[&macro];
    if (known) return known;
    known = std::make_shared<MacroDefinition>();
    known->name = name.getIdentifierInfo()->getName();
    if (const Span at = locator_.token(macro.getDefinitionLoc()))
      if (const Directive* directive = at.file->directive_at(at.begin))
        known->where = directive->span;
    known->takes_arguments = macro.isFunctionLike();
    known->variadic = macro.isVariadic();
    for (const clang::IdentifierInfo* parameter : macro.params())
      known->parameters.push_back(parameter->getName().str());
    for (const clang::Token& token : macro.tokens())
      known->body.push_back({preprocessor_.getSpelling(token), token.hasLeadingSpace()});
    return known;
  }

  clang::Preprocessor& preprocessor_;
  const Locator& locator_;
  std::function<bool(llvm::StringRef)> may_be_missing_;
  PreprocessorRecord& record_;
  llvm::DenseSet<SourceLocation> decided_;
  std::set<fs::path> included_as_;
  llvm::DenseMap<const clang::MacroInfo*, std::shared_ptr<MacroDefinition>> definitions_;
};

// Each argument on one line, without comments.
std::vector<std::string> split_arguments(const MacroUse& use) {
  const MacroDefinition& macro = *use.definition;
  std::vector<std::string> arguments(1);
  int depth = 0;
  unsigned previous_end = 0;
  for (const Token& token : use.span.file->tokens_in(use.span).drop_front(2).drop_back()) {
    const bool in_last = macro.variadic && arguments.size() == macro.parameters.size();
    depth += token.is(clang::tok::l_paren) - token.is(clang::tok::r_paren);
    if (depth == 0 && token.is(clang::tok::comma) && !in_last) {
      arguments.emplace_back();
      continue;
    }
    if (!arguments.back().empty() && token.span.begin != previous_end) arguments.back() += ' ';
    arguments.back() += token.span.text();
    previous_end = token.span.end;
  }
  arguments.resize(macro.parameters.size());
  return arguments;
}

}  // namespace

void record_preprocessor(clang::Preprocessor& preprocessor, const Locator& locator,
                         std::function<bool(llvm::StringRef)> may_be_missing,
                         PreprocessorRecord& record) {
  preprocessor.addPPCallbacks(
      std::make_unique<Recorder>(preprocessor, locator, std::move(may_be_missing), record));
}

void record_token(const clang::Token& token, PreprocessorRecord& record) {
  record.token_hash = llvm::hash_combine(
      record.token_hash, token.getKind(),
      token.is(clang::tok::identifier) ? token.getIdentifierInfo()->getName() : "");
}

std::optional<std::string> expand_once(const MacroUse& use) {
  const MacroDefinition& macro = *use.definition;
  const auto is_directive = [](const Token& token) { return token.directive >= 0; };
  if (use.nested || llvm::any_of(use.span.file->tokens_in(use.span), is_directive))
    return std::nullopt;
  const auto arguments = macro.takes_arguments ? split_arguments(use) : std::vector<std::string>{};

  std::string text;
  bool pastes = false, quotes = false;
  for (const MacroDefinition::Word& word : macro.body) {
    if (word.text == "##") {
      pastes = true;
      continue;
    }
    if (word.spaced && !pastes && !quotes && !text.empty()) text += ' ';
    if (word.text == "#" && macro.takes_arguments) {
      quotes = true;
      continue;
    }
    const size_t index = llvm::find(macro.parameters, word.text) - macro.parameters.begin();
    const std::string& value = index < arguments.size() ? arguments[index] : word.text;
    if (pastes && value.empty() && text.ends_with(',')) text.pop_back();
    text += quotes ? '"' + clang::Lexer::Stringify(value) + '"' : value;
    pastes = quotes = false;
  }
  for (size_t lines = use.span.text().count('\n'); lines > 0; --lines)
    text += use.span.file->line_end();
  return text;
}

}  // namespace kernport
