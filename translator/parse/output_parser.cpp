#include "parse/output_parser.h"

#include <clang/Basic/DiagnosticLex.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>

#include "parse/invocation.h"
#include "parse/pinned_macros.h"

namespace kernport {
namespace {

class Collector : public clang::DiagnosticConsumer {
 public:
  explicit Collector(const Texts& texts) : texts_(texts) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                        const clang::Diagnostic& info) override {
    if (level != clang::DiagnosticsEngine::Note)
      is_open_ = level >= clang::DiagnosticsEngine::Error && errors.size() < most_errors;
    if (!is_open_ || !info.hasSourceManager()) return;
    if (level != clang::DiagnosticsEngine::Note) {
      llvm::SmallString<128> message;
      info.FormatDiagnostic(message);
      errors.push_back({message.str().str()});
    }
    const clang::SourceManager& sources = info.getSourceManager();
    add_places(sources, info.getLocation());
    if (level != clang::DiagnosticsEngine::Note && errors.back().places.empty())
      add_includer(sources, info.getLocation());
    if (info.getID() != clang::diag::err_pp_file_not_found) return;
    errors.back().missing_header =
        llvm::StringRef(errors.back().message).split('\'').second.split('\'').first;
    // The runtime's headers may need a package that only a CPU's build does.
    lacks_library |= sources.isInSystemHeader(info.getLocation()) &&
                     sources.getFilename(info.getLocation()).contains("/kp/");
  }

  std::vector<OutputError> errors;
  bool lacks_library = false;

 private:
  void add_places(const clang::SourceManager& sources, clang::SourceLocation location) {
    if (location.isInvalid()) return;
    add_place(sources, sources.getFileLoc(location));
    for (clang::SourceLocation use = location; use.isMacroID();
         use = sources.getImmediateMacroCallerLoc(use))
      add_place(sources, sources.getSpellingLoc(use));
  }

  // An error in a system header is put at the line that brings that in.
  void add_includer(const clang::SourceManager& sources, clang::SourceLocation location) {
    if (location.isInvalid()) return;
    OutputError& error = errors.back();
    error.message += fmt::format(
        " (at {}:{})",
        display_path(real_path(sources.getFilename(sources.getFileLoc(location)).str())),
        sources.getExpansionLineNumber(location));
    while (error.includer.file.empty() &&
           (location = sources.getIncludeLoc(sources.getFileID(sources.getFileLoc(location))))
               .isValid())
      if (fs::path file = real_path(sources.getFilename(location).str()); texts_.contains(file))
        error.includer = {std::move(file), sources.getSpellingLineNumber(location)};
  }

  void add_place(const clang::SourceManager& sources, clang::SourceLocation location) {
    if (fs::path file = real_path(sources.getFilename(location).str()); texts_.contains(file))
      errors.back().places.push_back({std::move(file), sources.getSpellingLineNumber(location)});
  }

  const Texts& texts_;
  bool is_open_ = false;  // Notes belong to the last error.
};

class SyntaxCheck : public clang::SyntaxOnlyAction {
 public:
  SyntaxCheck(const CompileJob& job, Bodies bodies) : job_(job), bodies_(bodies) {}

 private:
  bool BeginSourceFileAction(clang::CompilerInstance& compiler) override {
    pose_as_gnu(compiler.getPreprocessor());
    pin_macros(compiler.getPreprocessor(), job_);
    compiler.getFrontendOpts().SkipFunctionBodies = bodies_ == Bodies::skipped;
    return SyntaxOnlyAction::BeginSourceFileAction(compiler);
  }

  const CompileJob& job_;
  Bodies bodies_;
};

}  // namespace

std::vector<OutputError> parse_output(const CompileJob& job, const Resources& resources,
                                      const Texts& texts, Bodies bodies) {
  Collector collector(texts);
  SyntaxCheck action(job, bodies);
  if (!read_owned(job, resources, texts, collector, action)) return {{"the parser crashed on it"}};
  return collector.lacks_library ? std::vector<OutputError>() : std::move(collector.errors);
}

}  // namespace kernport
