#include "parse/owned_parser.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <llvm/Support/VirtualFileSystem.h>

#include "parse/nesting.h"
#include "parse/precompiled_header.h"
#include "project/runtime_data.h"

namespace kernport {
namespace {

// A file is the same under each of its paths, for `#pragma once`.
class TranslatedFiles : public llvm::vfs::ProxyFileSystem {
 public:
  TranslatedFiles(const Invocation& invocation, const Texts& texts)
      : ProxyFileSystem(invocation.files), texts_(texts) {
    for (const auto& [path, text] : texts)
      memory_.addFile(path.native(), 0, llvm::MemoryBuffer::getMemBuffer(text));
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

// `precompiled` becomes the path of the runtime's header, if the invocation starts from that.
Invocation invoke_for_serial(const CompileJob& job, const Resources& resources,
                             llvm::StringRef text, clang::DiagnosticConsumer& consumer,
                             fs::path& precompiled) {
  const auto invoke = [&](const CompileJob& invoked) {
    return make_invocation(invoked, resources, {job.language == Language::c ? "-xc" : "-xc++"},
                           {"-isystem" + (resources.runtime / "include").native(),
                            "-isystem" + (resources.runtime / "backends/cpu/include").native(),
                            "-isystem" + (resources.runtime / cuda_names_folder).native(),
                            "-DKP_BACKEND_SERIAL", "-DKP_DETAIL_ANALYSED"},
                           consumer);
  };
  Invocation invocation = invoke(job);
  if (invocation.clang && starts_with_runtime(job, text))
    precompiled = start_precompiled(invocation, job, runtime_header, invoke);
  return invocation;
}

class OwnedParse : public clang::ASTFrontendAction, public clang::DiagnosticConsumer {
 public:
  OwnedParse(const Resources& resources, SourceStore& store,
             llvm::function_ref<void(const ParsedUnit&)> use)
      : resources_(resources), store_(store), use_(use) {}

 private:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                        const clang::Diagnostic& info) override {
    // An error in a library's template lies with the code that its notes lead back to.
    if (level != clang::DiagnosticsEngine::Note)
      is_in_error_ = level >= clang::DiagnosticsEngine::Error;
    if (!is_in_error_) return;
    ParseError& error = errors_.emplace_back();
    error.is_fatal = level == clang::DiagnosticsEngine::Fatal;
    if (locator_ && info.getLocation().isValid())
      error.where = locator_->position(info.getLocation());
  }

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef) override {
    locator_.emplace(compiler.getSourceManager(), compiler.getLangOpts(), store_,
                     resources_.runtime, "");
    record_preprocessor(
        compiler.getPreprocessor(), *locator_, [](llvm::StringRef) { return true; }, record_);
    pose_as_gnu(compiler.getPreprocessor());
    return std::make_unique<clang::ASTConsumer>();
  }

  void ExecuteAction() override {
    ASTFrontendAction::ExecuteAction();
    clang::ASTContext& ast = getCompilerInstance().getASTContext();
    keep_to_users_code(ast, *locator_);
    if (find_too_deep(ast).isValid()) return;
    const DormantCode dormant(record_);
    use_({.ast = ast,
          .locator = *locator_,
          .preprocessor = record_,
          .dormant = dormant,
          .errors = errors_,
          .is_owned = true});
  }

  const Resources& resources_;
  SourceStore& store_;
  llvm::function_ref<void(const ParsedUnit&)> use_;
  std::optional<Locator> locator_;
  PreprocessorRecord record_;
  std::vector<ParseError> errors_;
  bool is_in_error_ = false;
};

}  // namespace

bool read_owned(const CompileJob& job, const Resources& resources, const Texts& texts,
                clang::DiagnosticConsumer& consumer, clang::FrontendAction& action) {
  return run_guarded([&] {
    fs::path precompiled;
    const auto text = texts.find(job.file);
    Invocation invocation = invoke_for_serial(
        job, resources, text == texts.end() ? "" : text->second, consumer, precompiled);
    if (!invocation.clang) return;
    clang::CompilerInstance compiler(std::move(invocation.clang));
    compiler.setVirtualFileSystem(llvm::makeIntrusiveRefCnt<TranslatedFiles>(invocation, texts));
    compiler.createDiagnostics(&consumer, false);
    compiler.ExecuteAction(action);
  });
}

void parse_owned(const CompileJob& job, const Resources& resources, const Texts& texts,
                 SourceStore& store, llvm::function_ref<void(const ParsedUnit&)> use) {
  OwnedParse action(resources, store, use);
  read_owned(job, resources, texts, action, action);
}

std::string runtime_header_stamp(const CompileJob& job, const Resources& resources,
                                 llvm::StringRef text) {
  clang::IgnoringDiagConsumer ignored;
  fs::path precompiled;
  run_guarded([&] { invoke_for_serial(job, resources, text, ignored, precompiled); });
  return precompiled;
}

}  // namespace kernport
