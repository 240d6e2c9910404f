#include "parse/invocation.h"

#include <clang/Driver/CreateInvocationFromArgs.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/Support/CrashRecoveryContext.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace kernport {
namespace {

constexpr unsigned parser_stack_bytes = 64 << 20;
constexpr llvm::StringRef gnu_version_macro = "KERNPORT_GNUC";

std::vector<std::string> command_line(const CompileJob& job, const Resources& resources,
                                      llvm::ArrayRef<std::string> own_flags,
                                      llvm::ArrayRef<std::string> runtime_flags) {
  std::vector<std::string> line = {"clang",
                                   "-fsyntax-only",
                                   "-resource-dir=" + resources.clang.native(),
                                   "-Wno-everything",
                                   "-ferror-limit=0",
                                   "-fno-spell-checking",
                                   "-std=" + job.standard()};
  llvm::append_range(line, own_flags);
  // With -fopenmp Clang would wrap the user's statements in nodes that no analysis expects.
  if (job.flags.openmp) line.emplace_back("-D_OPENMP=201511");
  for (const fs::path& dir : job.flags.include_dirs) line.push_back("-I" + dir.native());
  for (const fs::path& dir : job.flags.system_include_dirs)
    line.push_back("-isystem" + dir.native());
  for (const fs::path& file : job.flags.forced_includes)
    line.insert(line.end(), {"-include", file.native()});
  llvm::append_range(line, runtime_flags);
  llvm::copy_if(job.flags.macros, std::back_inserter(line),
                [](const std::string& macro) { return !macro.starts_with("-DKP_BACKEND_"); });
  llvm::append_range(line, job.flags.common_options());
  llvm::append_range(line, job.flags.parser_only);
  line.push_back(job.file);
  return line;
}

// nvcc's host compiler has headers of its own, such as backtrace.h and quadmath.h. Clang names
// libstdc++'s folder by a path that goes through theirs, which is named for GCC's version.
fs::path add_gnu_headers(clang::CompilerInvocation& invocation) {
  clang::HeaderSearchOptions& search = invocation.getHeaderSearchOpts();
  for (const clang::HeaderSearchOptions::Entry& entry : search.UserEntries) {
    const size_t up = entry.Path.find("/../", entry.Path.find("/gcc/"));
    if (up == std::string::npos) continue;
    const fs::path gcc = real_path(entry.Path.substr(0, up));
    const std::string version = gcc.filename();
    invocation.getPreprocessorOpts().addMacroDef(gnu_version_macro.str() + '=' +
                                                 version.substr(0, version.find('.')));
    search.AddPath((gcc / "include").native(), clang::frontend::After, false, true);
    return gcc / "include";
  }
  return {};
}

// Clang's headers would lead on to those of GCC's that have their names, which only GCC can read.
class WithoutGnuNamesakes : public llvm::vfs::ProxyFileSystem {
 public:
  WithoutGnuNamesakes(fs::path gnu_headers, fs::path clang_headers)
      : ProxyFileSystem(llvm::vfs::getRealFileSystem()),
        gnu_headers_(std::move(gnu_headers)),
        clang_headers_(std::move(clang_headers)) {}

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(
      const llvm::Twine& name) override {
    const fs::path path = name.str();
    std::error_code ignored;
    if (!gnu_headers_.empty() && path.parent_path() == gnu_headers_ &&
        fs::exists(clang_headers_ / path.filename(), ignored))
      return std::make_error_code(std::errc::no_such_file_or_directory);
    return ProxyFileSystem::openFileForRead(name);
  }

 private:
  fs::path gnu_headers_, clang_headers_;
};

class GnuPose : public clang::PPCallbacks {
 public:
  explicit GnuPose(clang::Preprocessor& preprocessor) : preprocessor_(preprocessor) {}

  void LexedFileChanged(clang::FileID id, LexedFileChangeReason,
                        clang::SrcMgr::CharacteristicKind kind, clang::FileID,
                        clang::SourceLocation) override {
    const clang::SourceManager& sources = preprocessor_.getSourceManager();
    if (macros_.empty()) learn_macros();
    const bool is_users = kind == clang::SrcMgr::C_User && sources.getFileEntryRefForID(id);
    if (macros_.empty() || std::exchange(is_posing_, is_users) == is_users) return;
    for (const Macro& macro : macros_)
      if (clang::MacroInfo* meaning = is_users ? macro.for_gnu : macro.for_clang)
        preprocessor_.appendDefMacroDirective(macro.name, meaning);
      else
        preprocessor_.appendMacroDirective(macro.name,
                                           new (preprocessor_.getPreprocessorAllocator())
                                               clang::UndefMacroDirective(macro.place()));
  }

 private:
  struct Macro {
    clang::IdentifierInfo* name;
    clang::MacroInfo *for_clang, *for_gnu;

    clang::SourceLocation place() const { return for_clang->getDefinitionLoc(); }
  };

  // Finds nothing until the predefined macros have been read.
  void learn_macros() {
    const auto learn = [&](llvm::StringRef name, clang::MacroInfo* for_gnu) {
      clang::IdentifierInfo* identifier = preprocessor_.getIdentifierInfo(name);
      if (clang::MacroInfo* own = preprocessor_.getMacroInfo(identifier))
        macros_.push_back({identifier, own, for_gnu});
    };
    for (const llvm::StringRef name : clang_macros) learn(name, nullptr);
    if (auto* version =
            preprocessor_.getMacroInfo(preprocessor_.getIdentifierInfo(gnu_version_macro)))
      for (const llvm::StringRef name : {"__GNUC__", "__GNUG__"}) learn(name, version);
  }

  clang::Preprocessor& preprocessor_;
  std::vector<Macro> macros_;
  bool is_posing_ = false;
};

}  // namespace

Invocation make_invocation(const CompileJob& job, const Resources& resources,
                           llvm::ArrayRef<std::string> own_flags,
                           llvm::ArrayRef<std::string> runtime_flags,
                           clang::DiagnosticConsumer& consumer) {
  const std::vector<std::string> line = command_line(job, resources, own_flags, runtime_flags);
  std::vector<const char*> arguments;
  arguments.reserve(line.size());
  for (const std::string& argument : line) arguments.push_back(argument.c_str());

  clang::DiagnosticOptions driver_options;
  clang::CreateInvocationOptions options;
  options.Diags = clang::CompilerInstance::createDiagnostics(*llvm::vfs::getRealFileSystem(),
                                                             driver_options, &consumer, false);
  std::shared_ptr<clang::CompilerInvocation> invocation =
      clang::createInvocation(arguments, std::move(options));
  if (!invocation) return {nullptr, nullptr};
  invocation->getFrontendOpts().DisableFree = false;
  invocation->getDiagnosticOpts().ShowCarets = false;
  // CPATH may name a toolkit's headers, which would come before ours.
  std::erase_if(invocation->getHeaderSearchOpts().UserEntries, [](const auto& entry) {
    return entry.Group == clang::frontend::Angled && is_toolkit_include_dir(entry.Path);
  });
  return {invocation, llvm::makeIntrusiveRefCnt<WithoutGnuNamesakes>(add_gnu_headers(*invocation),
                                                                     resources.clang / "include")};
}

void pose_as_gnu(clang::Preprocessor& preprocessor) {
  preprocessor.addPPCallbacks(std::make_unique<GnuPose>(preprocessor));
}

bool run_guarded(llvm::function_ref<void()> read) {
  llvm::CrashRecoveryContext::Enable();
  return llvm::CrashRecoveryContext().RunSafelyOnThread(read, parser_stack_bytes);
}

}  // namespace kernport
