#include "parse/kernel_lookup.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Sema/ExternalSemaSource.h>
#include <clang/Sema/Lookup.h>
#include <clang/Sema/Sema.h>

namespace kernport {
namespace {

using namespace clang;

constexpr StringRef annotation = "kernport.found-in-namespace";

bool starts_launch(Span name) {
  const kernport::Token* next = name ? name.file->token_from(name.end) : nullptr;
  return next && (next->is(tok::lesslessless) || next->is(tok::lessless));
}

void collect_kernels(const DeclContext& context, DeclarationName name,
                     SmallVectorImpl<NamedDecl*>& kernels) {
  for (Decl* member : context.decls()) {
    if (const auto* space = dyn_cast<NamespaceDecl>(member))
      collect_kernels(*space, name, kernels);
    else if (const FunctionDecl* function = member->getAsFunction();
             function && function->getDeclName() == name && function->hasAttr<CUDAGlobalAttr>())
      kernels.push_back(cast<NamedDecl>(member));
  }
}

class KernelFinder : public ExternalSemaSource {
 public:
  explicit KernelFinder(const Locator& locator) : locator_(locator) {}

  bool LookupUnqualified(LookupResult& result, Scope*) override {
    if (result.getLookupKind() != Sema::LookupOrdinaryName ||
        !locator_.is_user(result.getNameLoc()) ||
        !starts_launch(locator_.token(result.getNameLoc())))
      return false;
    ASTContext& ast = result.getSema().getASTContext();
    SmallVector<NamedDecl*> kernels;
    collect_kernels(*ast.getTranslationUnitDecl(), result.getLookupName(), kernels);
    if (kernels.empty() || llvm::any_of(kernels, [&](const NamedDecl* kernel) {
          return !kernel->getDeclContext()->Equals(kernels.front()->getDeclContext());
        }))
      return false;
    for (NamedDecl* kernel : kernels) {
      kernel->getAsFunction()->addAttr(AnnotateAttr::CreateImplicit(ast, annotation, nullptr, 0));
      result.addDecl(kernel);
    }
    result.resolveKind();
    return true;
  }

 private:
  const Locator& locator_;
};

}  // namespace

void find_kernels_in_namespaces(CompilerInstance& compiler, const Locator& locator) {
  compiler.getSema().addExternalSource(llvm::makeIntrusiveRefCnt<KernelFinder>(locator));
}

bool lacks_qualifier(const NamedDecl& kernel, Span name) {
  const FunctionDecl* function = kernel.getAsFunction();
  if (!function || !function->hasAttr<CUDAGlobalAttr>() || !starts_launch(name) ||
      name.file->token_before(name.begin)->is(tok::coloncolon))
    return false;
  if (const FunctionDecl* pattern = function->getTemplateInstantiationPattern(false))
    function = pattern;
  return llvm::any_of(function->specific_attrs<AnnotateAttr>(), [](const AnnotateAttr* attribute) {
    return attribute->getAnnotation() == annotation;
  });
}

}  // namespace kernport
