#include "vectorise/kernel_module.h"

#include <clang/CodeGen/ModuleBuilder.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Support/Regex.h>

#include "derive/printing.h"
#include "parse/invocation.h"
#include "vectorise/primitives.h"

namespace kernport::vectorise {
namespace {

bool has_tag(const clang::Decl& declaration, const llvm::Twine& tag) {
  return has_annotation(&declaration, ("kernport." + tag).str());
}

Primitive tagged_primitive(const clang::FunctionDecl& function) {
  if (!function.hasAttr<clang::AnnotateAttr>()) return Primitive::none;
  static constexpr std::pair<const char*, Primitive> tags[] = {
      {"gang.index", Primitive::index},
      {"gang.lane", Primitive::lane},
      {"gang.dynamic-shared", Primitive::dynamic_shared},
      {"ambient", Primitive::ambient},
      {"gang.quotient", Primitive::quotient},
      {"gang.remainder", Primitive::remainder},
      {"gang.barrier", Primitive::barrier},
      {"gang.count", Primitive::count},
      {"gang.converge", Primitive::converge},
      {"gang.meet", Primitive::meet},
      {"gang.shuffle", Primitive::shuffle},
      {"gang.ballot", Primitive::ballot},
      {"gang.none", Primitive::refused}};
  for (const auto& [tag, primitive] : tags)
    if (has_tag(function, tag)) return primitive;
  return Primitive::none;
}

void remove_body(llvm::Function& function) {
  function.deleteBody();
  function.setComdat(nullptr);
}

void return_true(llvm::Function& function) {
  remove_body(function);
  llvm::LLVMContext& context = function.getContext();
  llvm::ReturnInst::Create(context, llvm::ConstantInt::getTrue(context),
                           llvm::BasicBlock::Create(context, "", &function));
}

bool is_word(clang::QualType type) {
  return type->isPointerType() ? has_global_name(type)
                               : type->isBuiltinType() && !type->isBooleanType();
}

// Whether each lane may call the library's function for itself. None of these waits for a thread.
bool is_called_by_name(const clang::FunctionDecl& function) {
  const clang::SourceManager& sources = function.getASTContext().getSourceManager();
  return sources.isInSystemHeader(function.getLocation()) && function.getIdentifier() &&
         !llvm::isa<clang::CXXMethodDecl>(function) &&
         (function.isNoReturn() || is_word(function.getReturnType())) &&
         llvm::all_of(function.parameters(), [](auto* one) { return is_word(one->getType()); }) &&
         (has_tag(function, "atomic") || has_tag(function, "fence") ||
          (!function.hasBody() &&
           (function.isExternC() || function.isNoReturn() || function.getName() == "printf")));
}

void call_by_name(llvm::Function& function, const clang::FunctionDecl& declaration) {
  const auto name = global_name(declaration, declaration.getNameAsString(), true);
  if (!name) return;
  std::vector<std::string> arguments;
  for (const clang::ParmVarDecl* parameter : declaration.parameters())
    arguments.push_back(fmt::format("to_argument<{}>(a{})",
                                    printed_type(declaration.getASTContext(), parameter->getType()),
                                    arguments.size()));
  remove_body(function);
  function.addFnAttr(call_attribute, *name + '(' + llvm::join(arguments, ", "));
  if (has_tag(declaration, "atomic")) function.addFnAttr(atomic_attribute, declaration.getName());
  if (declaration.getName() == "printf") function.addFnAttr(prints_attribute);
}

// A builtin of the C library, for which the unit may have no declaration.
void call_as_builtin(llvm::Function& function, const clang::ASTContext& ast) {
  const std::string name = "__builtin_" + function.getName().str();
  const auto is_number = [](const llvm::Type* type) {
    return type->isFloatTy() || type->isDoubleTy();
  };
  if (!function.isDeclaration() || function.arg_empty() ||
      !llvm::all_of(function.getFunctionType()->params(), is_number) ||
      ast.Idents.get(name).getBuiltinID() == 0)
    return;
  llvm::SmallVector<std::string> arguments;
  for (size_t at = 0; at < function.arg_size(); ++at) arguments.push_back(fmt::format("a{}", at));
  function.addFnAttr(call_attribute, name + '(' + llvm::join(arguments, ", "));
}

// Empty if a qualified name would not find the variable.
std::string name_at_end(const clang::VarDecl& variable) {
  if (variable.isStaticLocal() || variable.getAccess() == clang::AS_private ||
      variable.getAccess() == clang::AS_protected || llvm::isa<clang::DecompositionDecl>(variable))
    return {};
  std::string name = "::" + variable.getNameAsString();
  if (const auto* instance = llvm::dyn_cast<clang::VarTemplateSpecializationDecl>(&variable)) {
    const auto arguments =
        global_arguments(variable.getASTContext(), instance->getTemplateArgs().asArray());
    if (!arguments) return {};
    name += *arguments;
  }
  clang::DeclarationName inner = variable.getDeclName();
  for (const clang::DeclContext* scope = variable.getDeclContext()->getRedeclContext();
       !scope->isTranslationUnit(); scope = scope->getParent()->getRedeclContext()) {
    const auto* space = llvm::dyn_cast<clang::NamespaceDecl>(scope);
    if (!space) return {};
    if (space->isAnonymousNamespace()) {
      if (!scope->getParent()->getRedeclContext()->lookup(inner).empty()) return {};
    } else if (!space->isInline()) {
      name.insert(0, "::" + space->getNameAsString());
      inner = space->getDeclName();
    }
  }
  return name;
}

void label(llvm::GlobalVariable& variable, const clang::VarDecl& declaration) {
  const bool is_shared = has_tag(declaration, "shared");
  const std::string name = name_at_end(declaration);
  if (is_shared)
    variable.addAttribute(shared_attribute);
  else if (!name.empty() && !variable.isThreadLocal())
    variable.addAttribute(name_attribute, name);
  if (!is_shared && !has_tag(declaration, "constant")) return;
  // The host may have stored another value.
  variable.setInitializer(nullptr);
  variable.setComdat(nullptr);
  variable.setLinkage(llvm::GlobalValue::ExternalLinkage);
  variable.setConstant(!is_shared);
}

void read_marks(const clang::CXXRecordDecl& functor, KernelInstance& kernel) {
  const auto* marks = functor.lookup(&functor.getASTContext().Idents.get("kp_marks"))
                          .find_first<clang::CXXRecordDecl>();
  if (!marks || !marks->hasDefinition()) marks = &functor;
  for (const clang::CXXBaseSpecifier& base : marks->bases()) {
    const clang::CXXRecordDecl* mark = base.getType()->getAsCXXRecordDecl();
    const llvm::StringRef name = name_of(mark);
    kernel.has_block_form |= name == "BlockForm";
    kernel.is_one_of_many |= name == "ManyInstances";
    kernel.runs_on_fibers &= !llvm::is_contained({"BlockForm", "NeverWaits", "Vectorizable"}, name);
    const auto* sizes = llvm::dyn_cast<clang::ClassTemplateSpecializationDecl>(mark);
    if (!sizes || name != "UsualBlockSizes") continue;
    const auto extents = sizes->getTemplateArgs()[0].pack_elements();
    const auto extent = [&](size_t at) {
      return static_cast<unsigned>(extents[at].getAsIntegral().getZExtValue());
    };
    for (size_t at = 0; at + 2 < extents.size(); at += 3)
      kernel.usual_sizes.insert({extent(at), extent(at + 1), extent(at + 2)});
  }
}

class ModuleLabeller {
 public:
  ModuleLabeller(clang::CodeGenerator& generator, const clang::ASTContext& ast)
      : generator_(generator), ast_(ast), lambdas_(ast), result_{*generator.GetModule()} {}

  KernelModule run() && {
    for (llvm::Function& function : result_.module) {
      function.setDoesNotThrow();
      if (const auto* declaration = declaration_of<clang::FunctionDecl>(function))
        label_function(function, *declaration);
      if (!function.hasFnAttribute(call_attribute)) call_as_builtin(function, ast_);
    }
    for (llvm::GlobalVariable& variable : result_.module.globals())
      if (const auto* declaration = declaration_of<clang::VarDecl>(variable))
        label(variable, *declaration);
    for (auto [kernel, type] : llvm::zip(result_.kernels, closure_types_)) {
      kernel.closure = lambdas_.name(type);
      for (const clang::Decl* function : lambdas_.functions_round(type))
        kernel.reached.insert(lines_of(*function));
      find_reached(kernel);
    }
    result_.lambda_edits = lambdas_.edits_for(closure_types_);
    const clang::SourceManager& sources = ast_.getSourceManager();
    const clang::FileID text = sources.getMainFileID();
    result_.presumed.resize(sources.getLineNumber(text, sources.getFileIDSize(text)) + 1);
    for (auto [line, presumed] : llvm::drop_begin(llvm::enumerate(result_.presumed))) {
      const clang::PresumedLoc place =
          sources.getPresumedLoc(sources.translateLineCol(text, line, 1));
      presumed = {place.getFilename(), place.getLine()};
    }
    return std::move(result_);
  }

 private:
  template <class Declaration>
  const Declaration* declaration_of(const llvm::GlobalValue& value) const {
    return llvm::dyn_cast_or_null<Declaration>(generator_.GetDeclForMangledName(value.getName()));
  }

  LineRange lines_of(const clang::Decl& declaration) const {
    const clang::SourceManager& sources = ast_.getSourceManager();
    if (!sources.isWrittenInMainFile(sources.getExpansionLoc(declaration.getEndLoc()))) return {};
    return {sources.getExpansionLineNumber(declaration.getBeginLoc()),
            sources.getExpansionLineNumber(declaration.getEndLoc())};
  }

  void label_function(llvm::Function& function, const clang::FunctionDecl& declaration) {
    if (const Primitive primitive = tagged_primitive(declaration); primitive != Primitive::none) {
      remove_body(function);
      if (declaration.getReturnType()->isSignedIntegerType()) function.addFnAttr(signed_attribute);
      return make_primitive(function, primitive);
    }
    if (is_called_by_name(declaration)) return call_by_name(function, declaration);
    if (declaration.hasAttr<clang::AnnotateAttr>()) {
      if (has_tag(declaration, "gang.true")) return return_true(function);
      if (has_tag(declaration, "gang.acc")) result_.make_acc = &function;
      if (has_tag(declaration, "gang.lambda")) lambdas_.add_naming(declaration);
      if (has_tag(declaration, "gang.kernel")) add_kernel(function, declaration);
    }
    const LineRange lines = lines_of(declaration);
    if (lines.first == 0) return;
    lines_[&function] = lines;
    const clang::SourceManager& sources = ast_.getSourceManager();
    const llvm::StringRef text = clang::Lexer::getSourceText(
        sources.getExpansionRange(declaration.getSourceRange()), sources, ast_.getLangOpts());
    if (assertion_.match(text)) asserting_.insert(&function);
    if (!declaration.isConstexpr()) result_.functions.insert(lines);
  }

  void add_kernel(llvm::Function& entry, const clang::FunctionDecl& declaration) {
    const auto& closure =
        *llvm::cast<clang::ClassTemplateSpecializationDecl>(declaration.getParent());
    const clang::CXXRecordDecl* functor =
        closure.getTemplateArgs()[0].getAsType()->getAsCXXRecordDecl();
    if (!functor || entry.isDeclaration() || lines_of(*functor).first == 0) return;
    const clang::QualType type = ast_.getCanonicalTagType(&closure);
    KernelInstance& kernel = result_.kernels.emplace_back(
        KernelInstance{&entry,
                       functor->getNameAsString(),
                       lines_of(*functor),
                       {},
                       static_cast<uint64_t>(ast_.getTypeSizeInChars(type).getQuantity())});
    closure_types_.push_back(type);
    read_marks(*functor, kernel);
  }

  void find_reached(KernelInstance& kernel) const {
    llvm::SetVector<const llvm::Function*> reached;
    reached.insert(kernel.entry);
    for (size_t i = 0; i < reached.size(); ++i) {
      if (const auto lines = lines_.find(reached[i]); lines != lines_.end())
        kernel.reached.insert(lines->second);
      kernel.asserts |= asserting_.contains(reached[i]);
      for (const llvm::Instruction& instruction : llvm::instructions(*reached[i]))
        for (const llvm::Value* operand : instruction.operand_values())
          if (const auto* function = llvm::dyn_cast<llvm::Function>(operand))
            reached.insert(function);
    }
  }

  clang::CodeGenerator& generator_;
  const clang::ASTContext& ast_;
  Lambdas lambdas_;
  std::vector<clang::QualType> closure_types_;  // For each kernel.
  KernelModule result_;
  llvm::DenseMap<const llvm::Function*, LineRange> lines_;
  llvm::DenseSet<const llvm::Function*> asserting_;
  const llvm::Regex assertion_{"(^|[^_[:alnum:]])(assert|KP_[A-Z_]*ASSERT) *\\("};
};

class SkipRecorder : public clang::PPCallbacks {
 public:
  explicit SkipRecorder(const clang::SourceManager& sources) : sources_(sources) {}

  void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation) override {
    if (sources_.isWrittenInMainFile(range.getBegin()))
      skipped.emplace_back(sources_.getFileOffset(range.getBegin()),
                           sources_.getFileOffset(range.getEnd()));
  }

  std::vector<std::pair<unsigned, unsigned>> skipped;

 private:
  const clang::SourceManager& sources_;
};

class CompileKernels : public clang::ASTFrontendAction {
 public:
  explicit CompileKernels(llvm::function_ref<void(KernelModule&)> use) : use_(use) {}

 private:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef file) override {
    pose_as_gnu(compiler.getPreprocessor());
    // The compiler's own options must stay those of the precompiled header.
    options_ = compiler.getCodeGenOpts();
    options_.OptimizationLevel = 2;  // Only then does __builtin_constant_p wait for inlining.
    options_.setInlining(clang::CodeGenOptions::NormalInlining);
    options_.RelaxedAliasing = options_.DisableLifetimeMarkers = options_.UnrollLoops = true;
    options_.StrictReturn = false;
    options_.setFiniteLoops(clang::CodeGenOptions::FiniteLoopsKind::Never);
    options_.setDebugInfo(llvm::codegenoptions::DebugLineTablesOnly);
    std::unique_ptr<clang::CodeGenerator> generator = clang::CreateLLVMCodeGen(
        compiler.getDiagnostics(), file, compiler.getVirtualFileSystemPtr(),
        compiler.getHeaderSearchOpts(), compiler.getPreprocessorOpts(), options_, context_);
    generator_ = generator.get();
    return generator;
  }

  void ExecuteAction() override {
    clang::CompilerInstance& compiler = getCompilerInstance();
    auto recorder = std::make_unique<SkipRecorder>(compiler.getSourceManager());
    const auto& skipped = recorder->skipped;
    compiler.getPreprocessor().addPPCallbacks(std::move(recorder));
    ASTFrontendAction::ExecuteAction();
    if (compiler.getDiagnostics().hasErrorOccurred() || !generator_->GetModule() ||
        generator_->GetModule()->getTargetTriple().getArch() != llvm::Triple::x86_64)
      return;
    KernelModule kernels = ModuleLabeller(*generator_, compiler.getASTContext()).run();
    kernels.has_assertions = !compiler.getPreprocessor().isMacroDefined("NDEBUG");
    kernels.skipped = skipped;
    if (kernels.make_acc) use_(kernels);
  }

  llvm::function_ref<void(KernelModule&)> use_;
  clang::CodeGenOptions options_;
  llvm::LLVMContext context_;
  clang::CodeGenerator* generator_ = nullptr;
};

}  // namespace

void compile_kernels(const CompileJob& job, const Resources& resources, const Texts& texts,
                     llvm::function_ref<void(KernelModule&)> use) {
  clang::DiagnosticConsumer counter;
  CompileKernels action(use);
  read_owned(job, resources, texts, counter, action);
}

}  // namespace kernport::vectorise
