#include "parse/precompiled_header.h"

#include <clang/Basic/Version.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <mutex>

#include "project/cache.h"
#include "project/diagnostic.h"

namespace kernport {
namespace {

// What the header's meaning rests on. Each is a list with a line feed after every item.
struct HeaderInputs {
  std::string files;        // The paths of all that it reads.
  std::string includes;     // Their names as they are written, and those of __has_include.
  std::string identifiers;  // All that the preprocessor met.
};

auto items_of(llvm::StringRef list) { return llvm::split(list.rtrim('\n'), '\n'); }

std::string stamp_of(const HeaderInputs& inputs) {
  std::string stamp;
  for (const llvm::StringRef file : items_of(inputs.files)) {
    llvm::sys::fs::file_status status;
    if (llvm::sys::fs::status(file, status)) continue;
    stamp += fmt::format("{} {}\n", status.getSize(),
                         status.getLastModificationTime().time_since_epoch().count());
  }
  return stamp;
}

class InclusionLister : public clang::PPCallbacks {
 public:
  explicit InclusionLister(HeaderInputs& inputs) : inputs_(inputs) {}

  void InclusionDirective(clang::SourceLocation, const clang::Token&, llvm::StringRef name, bool,
                          clang::CharSourceRange, clang::OptionalFileEntryRef file, llvm::StringRef,
                          llvm::StringRef, const clang::Module*, bool,
                          clang::SrcMgr::CharacteristicKind) override {
    add(name, file);
  }
  void HasInclude(clang::SourceLocation, llvm::StringRef name, bool,
                  clang::OptionalFileEntryRef file, clang::SrcMgr::CharacteristicKind) override {
    add(name, file);
  }

 private:
  void add(llvm::StringRef name, clang::OptionalFileEntryRef file) {
    if (!seen_.insert((name + "\n" + (file ? file->getName() : "")).str()).second) return;
    if (!name.starts_with('/')) inputs_.includes += name.str() + '\n';
    if (file) inputs_.files += file->getName().str() + '\n';
  }

  HeaderInputs& inputs_;
  llvm::StringSet<> seen_;
};

class Precompile : public clang::GeneratePCHAction {
 public:
  HeaderInputs inputs;

 private:
  bool BeginSourceFileAction(clang::CompilerInstance& compiler) override {
    compiler.getPreprocessor().addPPCallbacks(std::make_unique<InclusionLister>(inputs));
    return GeneratePCHAction::BeginSourceFileAction(compiler);
  }
  void EndSourceFileAction() override {
    for (const auto& entry : getCompilerInstance().getPreprocessor().getIdentifierTable())
      inputs.identifiers += entry.getKey().str() + '\n';
  }
};

// Fills a new folder. Clang records the path of the main file, so that is outside it.
llvm::Error precompile(const clang::CompilerInvocation& plain, const fs::path& folder) {
  auto invocation = std::make_shared<clang::CompilerInvocation>(plain);
  clang::FrontendOptions& frontend = invocation->getFrontendOpts();
  const fs::path main = folder.parent_path() / "empty";
  frontend.Inputs.front() = {main.native(), frontend.Inputs.front().getKind()};
  frontend.OutputFile = folder / "header.pch";
  if (llvm::Error error = write_file(main, "")) return error;
  if (llvm::Error error = write_file(frontend.OutputFile, "")) return error;

  clang::DiagnosticConsumer counter;
  clang::CompilerInstance compiler(std::move(invocation));
  compiler.setVirtualFileSystem(llvm::vfs::getRealFileSystem());
  compiler.createDiagnostics(&counter, false);
  Precompile action;
  if (!compiler.ExecuteAction(action)) return fail("input.syntax", "the header does not parse");
  const HeaderInputs& inputs = action.inputs;
  return write_file(folder / "inputs",
                    fmt::format("{}\f{}\f\n{}\f{}", inputs.files, inputs.includes,
                                inputs.identifiers, stamp_of(inputs)));
}

// An entry whose files have changed leads on to one that has their new stamp in its key.
fs::path find_or_precompile(const clang::CompilerInvocation& plain, HeaderInputs& inputs) {
  // A file lock keeps out other processes alone.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  std::string key = clang::getClangFullVersion() + llvm::join(plain.getCC1CommandLine(), "\n");
  for (;;) {
    const auto folder = llvm::expectedToOptional(
        cached(key, "precompiled", [&](const fs::path& made) { return precompile(plain, made); }));
    const auto text =
        folder ? llvm::expectedToOptional(read_file(*folder / "inputs")) : std::nullopt;
    if (!text) return {};
    const auto parts = llvm::to_vector(llvm::split(*text, '\f'));
    if (parts.size() != 4) return {};
    inputs = {parts[0].str(), parts[1].str(), parts[2].str()};
    const std::string stamp = stamp_of(inputs);
    if (stamp == parts[3]) return *folder / "header.pch";
    key += stamp;
  }
}

bool hides_a_header(const fs::path& dir, const HeaderInputs& inputs) {
  return llvm::any_of(items_of(inputs.includes), [&](llvm::StringRef name) {
    return llvm::sys::fs::exists((dir / name.str()).native());
  });
}

// Most builds have some of these, and few sets of them, so each set has a header of its own.
bool is_for_headers(llvm::StringRef option) {
  const llvm::StringRef name = option.drop_front(2).split('=').first;
  return name == "NDEBUG" || name == "_FILE_OFFSET_BITS" || name.starts_with("_GLIBCXX_") ||
         (name.starts_with('_') && name.ends_with("_SOURCE"));
}

}  // namespace

fs::path start_precompiled(Invocation& invocation, const CompileJob& job, const fs::path& header,
                           llvm::function_ref<Invocation(const CompileJob&)> invoke) {
  if (!job.flags.parser_only.empty()) return {};
  CompileJob plain_job{"/dev/null", job.language, job.flags.without_preprocessor()};
  plain_job.flags.forced_includes = {header};
  llvm::copy_if(job.flags.macros, std::back_inserter(plain_job.flags.macros), is_for_headers);
  const Invocation plain = invoke(plain_job);
  if (!plain.clang) return {};
  auto& searched = plain.clang->getHeaderSearchOpts().UserEntries;
  std::erase_if(searched, [](const auto& entry) { return entry.Group == clang::frontend::Angled; });
  // These name the working folder, which must not be part of the key.
  plain.clang->getCodeGenOpts().DebugCompilationDir.clear();
  plain.clang->getCodeGenOpts().CoverageCompilationDir.clear();

  HeaderInputs inputs;
  fs::path precompiled = find_or_precompile(*plain.clang, inputs);
  if (precompiled.empty()) return {};
  for (const auto& entry : invocation.clang->getHeaderSearchOpts().UserEntries)
    if (llvm::none_of(searched, [&](const auto& own) { return own.Path == entry.Path; }) &&
        hides_a_header(entry.Path, inputs))
      return {};
  for (const llvm::StringRef macro : job.flags.macros) {
    const llvm::StringRef name =
        macro.drop_front(2).take_until([](char c) { return c == '=' || c == '('; });
    if (!is_for_headers(macro) &&
        inputs.identifiers.find('\n' + name.str() + '\n') != std::string::npos)
      return {};
  }
  invocation.clang->getPreprocessorOpts().ImplicitPCHInclude = precompiled;
  return precompiled;
}

}  // namespace kernport
