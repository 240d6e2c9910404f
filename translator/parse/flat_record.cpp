#include "parse/flat_record.h"

#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/StringSet.h>

#include "parse/macro_expander.h"

namespace kernport {
namespace {

// Whether builds on one machine may differ in it, although the program's flags are the same.
bool depends_on_build(llvm::StringRef name) {
  const auto starts_name = [&](llvm::StringRef start) { return name.starts_with(start); };
  if (name == "NDEBUG" ||
      llvm::any_of(std::array{"KP_BACKEND_", "KP_CHECKED", "KP_VERIFIED"}, starts_name))
    return true;
  return name.starts_with("_") &&
         llvm::none_of(std::array{"__cplusplus", "_WIN", "__WIN", "_MSC_", "__APPLE", "__MACH",
                                  "__linux", "__unix", "__CUDA", "__NVCC", "__HIP"},
                       starts_name);
}

class FlatRecorder : public clang::PPCallbacks {
 public:
  FlatRecorder(clang::Preprocessor& preprocessor, FlatRecord& record)
      : preprocessor_(preprocessor),
        sources_(preprocessor.getSourceManager()),
        record_(record),
        expander_(preprocessor, record) {}

  void take(const clang::Token& token) { expander_.take(token); }

  void finish() {
    expander_.finish();
    std::vector<llvm::StringRef> names;
    for (const auto& [path, file] : record_.files)
      for (const Token& token : file.tokens()) names.push_back(token.name);
    while (!names.empty()) {
      const auto macro = outside_.find(names.back());
      names.pop_back();
      if (macro != outside_.end() && record_.outside_macros.insert(macro->second).second)
        llvm::append_range(names, bodies_.lookup(macro->first()));
    }
  }

 private:
  FileReading* reading_of(clang::SourceLocation location) {
    const auto found = record_.readings.find(sources_.getFileID(location));
    return found == record_.readings.end() ? nullptr : &found->second;
  }

  void LexedFileChanged(clang::FileID id, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind kind, clang::FileID,
                        clang::SourceLocation) override {
    const auto entry = sources_.getFileEntryRefForID(id);
    is_in_main_file_ |= id == sources_.getMainFileID() && reason == LexedFileChangeReason::ExitFile;
    if (reason != LexedFileChangeReason::EnterFile || !entry || kind != clang::SrcMgr::C_User)
      return;
    const std::string path = real_path(entry->getName().str()),
                      text = sources_.getBufferData(id).str();
    record_.readings[id].file = &record_.files.try_emplace(path, path, text, text).first->second;
    if (last_inclusion_) *last_inclusion_ = id;
  }

  void InclusionDirective(clang::SourceLocation hash, const clang::Token&, llvm::StringRef, bool,
                          clang::CharSourceRange, clang::OptionalFileEntryRef entry,
                          llvm::StringRef, llvm::StringRef, const clang::Module*, bool,
                          clang::SrcMgr::CharacteristicKind kind) override {
    last_inclusion_ = nullptr;
    FileReading* reading = reading_of(hash);
    if (!reading || !entry || kind != clang::SrcMgr::C_User) return;
    const unsigned offset = sources_.getFileOffset(hash);
    last_inclusion_ = &reading->inclusions[offset];
    // Whether a later #include reads the header depends on this one.
    for (const Conditional& conditional : reading->file->conditionals())
      if (conditional.lines.contains({reading->file, offset, offset}))
        reading->settled.insert(&conditional);
  }

  bool FileNotFound(llvm::StringRef) override { return record_.lacks_header = true; }

  void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation) override {
    if (FileReading* reading = reading_of(range.getBegin()))
      reading->skipped.push_back({reading->file, sources_.getFileOffset(range.getBegin()),
                                  sources_.getFileOffset(range.getEnd())});
  }

  void MacroDefined(const clang::Token& name, const clang::MacroDirective* directive) override {
    const clang::SourceLocation place = name.getLocation();
    if (!reading_of(place) && !sources_.isWrittenInCommandLineFile(place)) return;
    const llvm::StringRef word = name.getIdentifierInfo()->getName();
    const clang::MacroInfo& macro = *directive->getMacroInfo();
    for (const clang::Token& token : macro.tokens())
      if (const clang::IdentifierInfo* inner = token.getIdentifierInfo())
        bodies_[word].push_back(inner->getName());
    if (!is_in_main_file_ && (depends_on_build(word) || word.starts_with("KP_DETAIL_"))) return;
    own_macros_.insert(&macro);
    own_names_.insert(word);
    if (!is_in_main_file_) outside_[word] = printed(word, macro);
  }

  void MacroUndefined(const clang::Token& name, const clang::MacroDefinition&,
                      const clang::MacroDirective*) override {
    if (!is_in_main_file_) outside_.erase(name.getIdentifierInfo()->getName());
  }

  std::string printed(llvm::StringRef name, const clang::MacroInfo& macro) const {
    std::vector<std::string> parameters;
    for (const clang::IdentifierInfo* parameter : macro.params())
      parameters.push_back(parameter->getName() == "__VA_ARGS__" ? "" : parameter->getName().str());
    std::string text = "#define " + name.str();
    if (macro.isFunctionLike())
      text += fmt::format("({}{})", fmt::join(parameters, ","), macro.isVariadic() ? "..." : "");
    text += ' ';
    for (const clang::Token& token : macro.tokens())
      text += (token.hasLeadingSpace() && &token != macro.tokens_begin() ? " " : "") +
              preprocessor_.getSpelling(token);
    return text;
  }

  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& definition,
                    clang::SourceRange range, const clang::MacroArgs*) override {
    const clang::MacroInfo& macro = *definition.getMacroInfo();
    expander_.note_use(
        name, macro, range,
        own_macros_.contains(&macro) && !varying_.contains(name.getIdentifierInfo()->getName()));
  }

  void PragmaDirective(clang::SourceLocation, clang::PragmaIntroducerKind introducer) override {
    if (introducer != clang::PIK_HashPragma) expander_.keep_current_use();
  }

  void If(clang::SourceLocation at, clang::SourceRange, ConditionValueKind) override { meet(at); }
  void Ifdef(clang::SourceLocation at, const clang::Token&,
             const clang::MacroDefinition&) override {
    meet(at);
  }
  void Ifndef(clang::SourceLocation at, const clang::Token&,
              const clang::MacroDefinition&) override {
    meet(at);
  }

  bool varies(llvm::StringRef name, llvm::StringSet<>& seen) const {
    if (!seen.insert(name).second) return false;
    return varying_.contains(name) || (depends_on_build(name) && !own_names_.contains(name)) ||
           llvm::any_of(bodies_.lookup(name),
                        [&](llvm::StringRef inner) { return varies(inner, seen); });
  }

  static bool is_include_guard(const Conditional& chain) {
    const Directive *test = chain.arms[0].directive, *next = test + 1;
    return chain.arms.size() == 1 && is_definition(*next) && next->operands.size() <= 2 &&
           !test->operands.empty() && next->operands[0].name != "NDEBUG" &&
           llvm::any_of(test->operands,
                        [&](const Token& token) { return token.name == next->operands[0].name; }) &&
           chain.lines.contains(chain.lines.file->tokens().back().span);
  }

  void meet(clang::SourceLocation keyword) {
    FileReading* reading = reading_of(keyword);
    if (!reading) return;
    const SourceFile& file = *reading->file;
    const auto [known, is_new] = chains_.try_emplace(&file);
    if (is_new)
      for (const Conditional& chain : file.conditionals())
        known->second[chain.arms[0].directive] = &chain;
    const Conditional* chain =
        known->second.lookup(file.directive_at(sources_.getFileOffset(keyword)));
    if (!chain) return;
    llvm::StringSet<> seen;
    const auto tests_what_varies = [&](const Arm& arm) {
      return llvm::any_of(arm.directive->operands,
                          [&](const Token& token) { return varies(token.name, seen); });
    };
    if (is_include_guard(*chain) || llvm::none_of(chain->arms, tests_what_varies)) {
      reading->settled.insert(chain);
      return;
    }
    for (const Directive* inner = chain->arms[0].directive;
         inner != file.directives().end() && chain->lines.contains(inner->span); ++inner)
      if ((inner->name == "define" || inner->name == "undef") && !inner->operands.empty())
        varying_.insert(inner->operands[0].name);
  }

  clang::Preprocessor& preprocessor_;
  const clang::SourceManager& sources_;
  FlatRecord& record_;
  MacroExpander expander_;
  bool is_in_main_file_ = false;  // The command line and the forced includes have been read.
  clang::FileID* last_inclusion_ = nullptr;
  llvm::DenseSet<const clang::MacroInfo*> own_macros_;
  llvm::StringSet<> own_names_;
  llvm::StringSet<> varying_;  // Macros that a chain which is not settled defines.
  llvm::StringMap<std::vector<llvm::StringRef>> bodies_;  // The names in all of a macro's bodies.
  llvm::StringMap<std::string> outside_;
  std::map<const SourceFile*, llvm::DenseMap<const Directive*, const Conditional*>> chains_;
};

}  // namespace

void record_for_flattening(clang::Preprocessor& preprocessor, FlatRecord& record) {
  auto owned = std::make_unique<FlatRecorder>(preprocessor, record);
  FlatRecorder& recorder = *owned;
  preprocessor.addPPCallbacks(std::move(owned));
  preprocessor.EnterMainSourceFile();
  clang::Token token;
  for (preprocessor.Lex(token); token.isNot(clang::tok::eof); preprocessor.Lex(token))
    recorder.take(token);
  recorder.finish();
}

}  // namespace kernport
