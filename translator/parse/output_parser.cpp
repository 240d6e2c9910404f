#include "parse/output_parser.h"

#include <clang/Basic/DiagnosticLex.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>

#include "parse/invocation.h"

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
    if (info.getID() != clang::diag::err_pp_file_not_found) return;
    errors.back().missing_header =
        llvm::StringRef(errors.back().message).split('\'').second.split('\'').first;
    lacks_library |= sources.isInSystemHeader(info.getLocation());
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

  void add_place(const clang::SourceManager& sources, clang::SourceLocation location) {
    if (fs::path file = real_path(sources.getFilename(location).str()); texts_.contains(file))
      errors.back().places.push_back({std::move(file), sources.getSpellingLineNumber(location)});
  }

  const Texts& texts_;
  bool is_open_ = false;  // Notes belong to the last error.
};

class SyntaxCheck : public clang::SyntaxOnlyAction {
 public:
  explicit SyntaxCheck(Bodies bodies) : bodies_(bodies) {}

 private:
  bool BeginSourceFileAction(clang::CompilerInstance& compiler) override {
    pose_as_gnu(compiler.getPreprocessor());
    compiler.getFrontendOpts().SkipFunctionBodies = bodies_ == Bodies::skipped;
    return SyntaxOnlyAction::BeginSourceFileAction(compiler);
  }

  Bodies bodies_;
};

}  // namespace

std::vector<OutputError> parse_output(const CompileJob& job, const Resources& resources,
                                      const Texts& texts, Bodies bodies) {
  Collector collector(texts);
  SyntaxCheck action(bodies);
  if (!read_owned(job, resources, texts, collector, action)) return {{"the parser crashed on it"}};
  return collector.lacks_library ? std::vector<OutputError>() : std::move(collector.errors);
}

}  // namespace kernport
