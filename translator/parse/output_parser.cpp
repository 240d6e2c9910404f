#include "parse/output_parser.h"

#include <clang/Basic/DiagnosticLex.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <llvm/Support/VirtualFileSystem.h>

#include "parse/precompiled_header.h"

namespace kernport {
namespace {

using Texts = std::map<fs::path, llvm::StringRef>;

// A file is the same under each of its paths, for `#pragma once`.
class TranslatedFiles : public llvm::vfs::ProxyFileSystem {
 public:
  explicit TranslatedFiles(const Texts& texts)
      : ProxyFileSystem(llvm::vfs::getRealFileSystem()), texts_(texts) {
    for (const auto& [path, text] : texts)
      memory_.addFile(path.native(), 0, llvm::MemoryBuffer::getMemBufferCopy(text));
  }

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine& name) override {
    const fs::path path = real_path(name.str());
    auto found = ProxyFileSystem::status(name);
    // A moved file may be in a folder that is new.
    return texts_.contains(path) || !found ? memory_.status(path.native()) : found;
  }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(
      const llvm::Twine& name) override {
    const fs::path path = real_path(name.str());
    return texts_.contains(path)
               ? llvm::vfs::File::getWithPath(memory_.openFileForRead(path.native()), name)
               : ProxyFileSystem::openFileForRead(name);
  }

 private:
  const Texts& texts_;
  llvm::vfs::InMemoryFileSystem memory_;
};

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
  bool BeginSourceFileAction(clang::CompilerInstance& compiler) override {
    pose_as_gnu(compiler.getPreprocessor());
    return SyntaxOnlyAction::BeginSourceFileAction(compiler);
  }
};

// `precompiled` becomes the path of the runtime's header, if the invocation starts from that.
Invocation invoke_for_serial(const CompileJob& job, const Resources& resources,
                             llvm::StringRef text, clang::DiagnosticConsumer& consumer,
                             fs::path& precompiled) {
  const auto invoke = [&](const CompileJob& invoked) {
    return make_invocation(
        invoked, resources, {job.language == Language::c ? "-xc" : "-xc++"},
        {"-isystem" + (resources.runtime / "include").native(),
         "-isystem" + (resources.runtime / "backends/cpu/include").native(), "-DKP_BACKEND_SERIAL"},
        consumer);
  };
  Invocation invocation = invoke(job);
  if (invocation.clang && starts_with_runtime(job, text))
    precompiled = start_precompiled(invocation, job, runtime_header, invoke);
  return invocation;
}

}  // namespace

std::string runtime_header_stamp(const CompileJob& job, const Resources& resources,
                                 llvm::StringRef text) {
  clang::IgnoringDiagConsumer ignored;
  fs::path precompiled;
  run_guarded([&] { invoke_for_serial(job, resources, text, ignored, precompiled); });
  return precompiled;
}

std::vector<OutputError> parse_output(const CompileJob& job, const Resources& resources,
                                      const Texts& texts) {
  Collector collector(texts);
  const auto read = [&] {
    fs::path precompiled;
    Invocation invocation =
        invoke_for_serial(job, resources, texts.at(job.file), collector, precompiled);
    if (!invocation.clang) return;
    clang::CompilerInstance compiler(std::move(invocation.clang));
    compiler.setVirtualFileSystem(llvm::makeIntrusiveRefCnt<TranslatedFiles>(texts));
    compiler.createDiagnostics(&collector, false);
    SyntaxCheck action;
    compiler.ExecuteAction(action);
  };
  if (!run_guarded(read)) return {{"the parser crashed on it"}};
  return collector.lacks_library ? std::vector<OutputError>() : std::move(collector.errors);
}

}  // namespace kernport
