#include "parse/parser.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Basic/DiagnosticAST.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/Support/VirtualFileSystem.h>

#include "parse/child_launches.h"
#include "parse/invocation.h"
#include "parse/kernel_lookup.h"
#include "parse/macro_shield.h"
#include "parse/nesting.h"
#include "parse/nvcc_dialect.h"
#include "parse/pinned_macros.h"
#include "parse/precompiled_header.h"

namespace kernport {
namespace {

bool is_toolkit_header(const fs::path& name) {
  std::error_code ignored;
  return fs::exists(name.parent_path() / "crt" / "host_config.h", ignored);
}

// Serves the user's files from the store, so that every unit sees the same bytes.
class StoreFileSystem : public llvm::vfs::ProxyFileSystem {
 public:
  StoreFileSystem(const Invocation& invocation, SourceStore& store, const Resources& resources)
      : ProxyFileSystem(invocation.files), store_(store), resources_(resources) {}

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(
      const llvm::Twine& name) override {
    if (is_shadowed(name.str())) return std::make_error_code(std::errc::no_such_file_or_directory);
    auto file = ProxyFileSystem::openFileForRead(name);
    if (!file || is_library(name.str())) return file;
    const auto status = (*file)->status();
    if (!status || !status->isRegularFile()) return file;
    if (status->getSize() > uint64_t{largest_source_mib} << 20)
      return std::make_error_code(std::errc::file_too_large);
    const SourceFile* source = store_.load(real_path(name.str()));
    if (!source) return file;
    return std::make_unique<Served>(*status, text_for_clang(*source));
  }

  fs::path precompiled;

 private:
  class Served : public llvm::vfs::File {
   public:
    Served(const llvm::vfs::Status& status, std::string text)
        : status_(llvm::vfs::Status::copyWithNewSize(status, text.size())),
          text_(std::move(text)) {}
    llvm::ErrorOr<llvm::vfs::Status> status() override { return status_; }
    llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine& name, int64_t,
                                                                 bool, bool) override {
      return llvm::MemoryBuffer::getMemBufferCopy(text_, name);
    }
    std::error_code close() override { return {}; }

   private:
    llvm::vfs::Status status_;
    std::string text_;
  };

  // NVIDIA's libraries include the toolkit's other headers with quotes, which would find those
  // beside them instead of our declarations. A few of ours lead on to NVIDIA's.
  bool is_shadowed(const fs::path& name) const {
    std::error_code ignored;
    return !llvm::is_contained({"cuda.h", "cusparse.h", "cusolverDn.h", "cusolver_common.h"},
                               name.filename().native()) &&
           fs::exists(resources_.declarations / name.filename(), ignored) &&
           is_toolkit_header(name);
  }

  // These are not the user's, and the store need not lex them.
  bool is_library(const fs::path& name) const {
    const fs::path path = name.lexically_normal();
    return is_within(path, "/usr/include") || is_within(path, resources_.clang) ||
           is_within(path, resources_.declarations) || name == precompiled;
  }

  SourceStore& store_;
  const Resources& resources_;
};

class ErrorCollector : public clang::DiagnosticConsumer {
 public:
  ErrorCollector(std::vector<ParseError>& errors, Pass pass) : errors_(errors), pass_(pass) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                        const clang::Diagnostic& info) override {
    if (level < clang::DiagnosticsEngine::Error || errors_.size() >= most_errors || is_closed)
      return;
    // PTX has constraints and a syntax of its own, which only the rules judge.
    if (llvm::is_contained<unsigned>(
            {clang::diag::err_asm_invalid_escape, clang::diag::err_asm_invalid_input_constraint,
             clang::diag::err_asm_invalid_output_constraint},
            info.getID()))
      return;
    // Thrust's templates are read as host code, and call the program's device functions.
    if (info.getID() == clang::diag::err_ref_bad_target &&
        info.getSourceManager().isInSystemHeader(
            info.getSourceManager().getExpansionLoc(info.getLocation())))
      return;
    llvm::SmallString<128> message;
    info.FormatDiagnostic(message);
    // nvcc only warns of this, since the device may never get there.
    if (info.getID() == clang::diag::err_ref_bad_target &&
        message.str().contains("to __host__ function") &&
        message.str().contains("in __host__ __device__ function"))
      return;
    ParseError error;
    error.id = info.getID();
    error.location = info.getLocation();
    for (const clang::CharSourceRange& range : info.getRanges())
      error.ranges.push_back(range.getAsRange());
    error.is_fatal = level == clang::DiagnosticsEngine::Fatal;
    if (locator && info.getLocation().isValid())
      error.where = locator->position(info.getLocation());
    error.diagnostic = diagnose(error.where, Severity::error, "input.syntax", message.str().str());
    if (!error.where && info.hasSourceManager()) {
      const clang::PresumedLoc place = info.getSourceManager().getPresumedLoc(info.getLocation());
      if (place.isValid()) {
        error.diagnostic.file = place.getFilename();
        error.diagnostic.line = place.getLine();
        error.diagnostic.column = place.getColumn();
        // A library of NVIDIA's may declare a few functions with types that our headers lack.
        if (!error.is_fatal && is_toolkit_header(place.getFilename())) return;
        // A library's arms for nvcc's device pass, such as Eigen's, need not be valid for Clang.
        if (!error.is_fatal && pass_ == Pass::device) return;
      }
    }
    switch (info.getID()) {
      case clang::diag::err_undeclared_var_use:
      case clang::diag::err_undeclared_var_use_suggest:
      case clang::diag::err_unknown_typename:
      case clang::diag::err_unknown_typename_suggest:
        error.undeclared_name = message.str().split('\'').second.split('\'').first;
        break;
      default:
        error.is_device_launch =
            message.str().contains("__global__ function") &&
            message.str().contains(" from __") != message.str().contains(" in __");
    }
    errors_.push_back(std::move(error));
  }

  const Locator* locator = nullptr;
  bool is_closed = false;

 private:
  std::vector<ParseError>& errors_;
  Pass pass_;
};

class Consumer : public clang::ASTConsumer {
 public:
  explicit Consumer(std::function<void(clang::ASTContext&)> use) : use_(std::move(use)) {}
  void HandleTranslationUnit(clang::ASTContext& ast) override { use_(ast); }

 private:
  std::function<void(clang::ASTContext&)> use_;
};

class Action : public clang::ASTFrontendAction {
 public:
  Action(const ParseRequest& request, ErrorCollector& collector, ParseResult& result,
         llvm::function_ref<void(const ParsedUnit&)> use)
      : request_(request), collector_(collector), result_(result), use_(use) {}

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef) override {
    collector_.locator =
        &locator_.emplace(compiler.getSourceManager(), compiler.getLangOpts(), request_.store,
                          request_.resources.declarations, request_.resources.runtime / "");
    record_preprocessor(compiler.getPreprocessor(), *locator_, request_.header_may_be_missing,
                        result_.preprocessor);
    pose_as_gnu(compiler.getPreprocessor());
    pin_macros(compiler.getPreprocessor(), request_.job);
    shield_declarations(compiler.getPreprocessor(), *locator_, request_.resources.declarations);
    compiler.getPreprocessor().setTokenWatcher([this](const clang::Token& token) { watch(token); });
    return std::make_unique<Consumer>([this](clang::ASTContext& ast) {
      if (is_too_deep_) return;
      keep_to_users_code(ast, *locator_);
      if (const clang::SourceLocation place = find_too_deep(ast); place.isValid())
        return refuse_nesting(place);
      reshape_child_launches(ast);
      const DormantCode dormant(result_.preprocessor);
      result_.preprocessor.inactive_definitions = dormant.definitions();
      use_({ast, *locator_, result_.preprocessor, dormant, result_.errors});
    });
  }

  void ExecuteAction() override {
    clang::CompilerInstance& compiler = getCompilerInstance();
    compiler.createSema(getTranslationUnitKind(), nullptr);
    find_kernels_in_namespaces(compiler, *locator_);
    ASTFrontendAction::ExecuteAction();
  }

 private:
  void watch(const clang::Token& token) {
    record_token(token, result_.preprocessor);
    if (guard_.admits(token)) return;
    if (!is_too_deep_) refuse_nesting(token.getLocation());
    // Clang has no call that stops its parser, which unwinds by itself at the end of the input.
    // The token is the parser's own, and only passed as const.
    const_cast<clang::Token&>(token).setKind(clang::tok::eof);
  }

  void refuse_nesting(clang::SourceLocation place) {
    is_too_deep_ = collector_.is_closed = true;
    ParseError& error = result_.errors.emplace_back();
    error.is_fatal = true;
    error.where = locator_->position(place);
    error.diagnostic = diagnose(
        error.where, Severity::error, "input.too-deep",
        fmt::format("this nests too deeply; the limits are {} brackets, {} levels in a function, "
                    "and {} tokens with no comma, semicolon or brace",
                    deepest_brackets, deepest_statement, longest_token_run));
  }

  NestingGuard guard_;
  bool is_too_deep_ = false;
  const ParseRequest& request_;
  ErrorCollector& collector_;
  ParseResult& result_;
  llvm::function_ref<void(const ParsedUnit&)> use_;
  std::optional<Locator> locator_;
};

fs::path prelude(const Resources& resources) {
  return resources.declarations / "kernport_prelude.h";
}

std::vector<std::string> language_flags(const ParseRequest& request) {
  const fs::path& declarations = request.resources.declarations;
  const std::string search = "-isystem" + declarations.native();
  if (request.job.language != Language::cuda)
    return {search, request.job.language == Language::c ? "-xc" : "-xc++"};
  std::vector<std::string> flags = {
      search,
      "-xcuda",
      request.job.flags.separable ? "-D__CUDACC_RDC__" : "-U__CUDACC_RDC__",
      "-nocudainc",
      "-nocudalib",
      "-fgpu-rdc",
      "--cuda-path=/nonexistent",
      "--cuda-gpu-arch=sm_75",
      "-Xclang",
      "-fcuda-allow-variadic-functions",
      request.pass == Pass::host ? "--cuda-host-only" : "--cuda-device-only",
      "-include",
      prelude(request.resources)};
  if (const unsigned number = request.job.flags.architecture;
      number && request.pass == Pass::device)
    flags.insert(flags.end(), {"-U__CUDA_ARCH__", fmt::format("-D__CUDA_ARCH__={}", number)});
  return flags;
}

void run_clang(const ParseRequest& request, llvm::function_ref<void(const ParsedUnit&)> use,
               ParseResult& result) {
  ErrorCollector collector(result.errors, request.pass);
  // Code that is already translated is read as for the CUDA back end, beside the code that is not.
  const fs::path& runtime = request.resources.runtime;
  const auto invoke = [&](const CompileJob& job) {
    return make_invocation(
        job, request.resources, language_flags(request),
        {"-isystem" + (runtime / "include").native(),
         "-isystem" + (runtime / "backends/gpu/include").native(), "-DKP_BACKEND_CUDA"},
        collector);
  };
  Invocation invocation = invoke(request.job);
  if (!invocation.clang || !result.errors.empty()) return;
  const auto files =
      llvm::makeIntrusiveRefCnt<StoreFileSystem>(invocation, request.store, request.resources);
  if (request.job.language == Language::cuda)
    files->precompiled =
        start_precompiled(invocation, request.job, prelude(request.resources), invoke);
  result.preprocessor.system_files_hash = llvm::hash_value(files->precompiled.native());

  clang::CompilerInstance compiler(std::move(invocation.clang));
  compiler.setVirtualFileSystem(files);
  compiler.createDiagnostics(&collector, false);
  Action action(request, collector, result, use);
  compiler.ExecuteAction(action);
}

}  // namespace

void keep_to_users_code(clang::ASTContext& ast, const Locator& locator) {
  std::vector<clang::Decl*> scope;
  for (clang::Decl* declaration : ast.getTranslationUnitDecl()->noload_decls())
    if (locator.is_user(declaration->getLocation())) scope.push_back(declaration);
  ast.setTraversalScope(scope);
}

ParseResult parse(const ParseRequest& request, llvm::function_ref<void(const ParsedUnit&)> use) {
  ParseResult result;
  if (!run_guarded([&] { run_clang(request, use, result); })) {
    ParseError crash;
    crash.is_fatal = true;
    crash.diagnostic = diagnose({request.store.load(request.job.file), 0, 0}, Severity::error,
                                "input.crash", "the parser crashed on this file");
    result.errors.insert(result.errors.begin(), std::move(crash));
  }
  return result;
}

}  // namespace kernport
