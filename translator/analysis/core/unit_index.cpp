#include "analysis/core/unit_index.h"

#include <clang/AST/DynamicRecursiveASTVisitor.h>

namespace kernport {
namespace {

using namespace clang;

SourceLocation namespace_start(NestedNameSpecifierLoc qualifier) {
  return qualifier && !qualifier.getAsTypeLoc() ? qualifier.getBeginLoc() : SourceLocation();
}

class Indexer : public DynamicRecursiveASTVisitor {
 public:
  explicit Indexer(UnitIndex& index) : index_(index) {
    ShouldVisitTemplateInstantiations = ShouldVisitImplicitCode = true;
  }

  bool VisitNamedDecl(NamedDecl* declaration) override {
    index_.declarations.insert(declaration);
    if (const auto* function = dyn_cast<FunctionDecl>(declaration))
      index_.functions.insert(function);
    return true;
  }

  bool VisitUsingDecl(UsingDecl* declaration) override {
    NameUse use{DynTypedNode::create(*declaration), declaration->getLocation(),
                namespace_start(declaration->getQualifierLoc())};
    for (const UsingShadowDecl* shadow : declaration->shadows())
      use.targets.push_back(shadow->getTargetDecl());
    index_.names.push_back(use);
    return true;
  }

  bool VisitNamespaceDecl(NamespaceDecl* space) override {
    return add(*space, space->getLocation(), {}, space);
  }

  bool VisitUsingDirectiveDecl(UsingDirectiveDecl* directive) override {
    return add(*directive, directive->getIdentLocation(), {},
               directive->getNominatedNamespaceAsWritten());
  }

  bool VisitNamespaceAliasDecl(NamespaceAliasDecl* alias) override {
    return add(*alias, alias->getTargetNameLoc(), {}, alias->getAliasedNamespace());
  }

  bool TraverseNestedNameSpecifierLoc(NestedNameSpecifierLoc qualifier) override {
    if (const auto space = qualifier.getAsNamespaceAndPrefix())
      add(qualifier, qualifier.getLocalBeginLoc(), {}, space.Namespace);
    return DynamicRecursiveASTVisitor::TraverseNestedNameSpecifierLoc(qualifier);
  }

  bool VisitCallExpr(CallExpr* call) override {
    index_.calls.insert(call);
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr* reference) override {
    return add(*reference, reference->getLocation(), reference->getQualifierLoc(),
               reference->getDecl());
  }

  bool VisitMemberExpr(MemberExpr* member) override {
    return !isa<FunctionDecl>(member->getMemberDecl()) ||
           add(*member, member->getMemberLoc(), {}, member->getMemberDecl());
  }

  bool VisitOverloadExpr(OverloadExpr* overloads) override {
    NameUse use{DynTypedNode::create(*overloads), overloads->getNameLoc(),
                namespace_start(overloads->getQualifierLoc())};
    for (const NamedDecl* candidate : overloads->decls())
      use.targets.push_back(candidate->getUnderlyingDecl());
    use.resolved = false;
    index_.names.push_back(use);
    return true;
  }

  bool VisitTypeLoc(TypeLoc type) override {
    if (const auto alias = type.getAs<TypedefTypeLoc>())
      add(type, alias.getNameLoc(), alias.getQualifierLoc(), alias.getDecl());
    else if (const auto tag = type.getAs<TagTypeLoc>())
      add(type, tag.getNameLoc(), tag.getQualifierLoc(), tag.getDecl());
    else if (const auto special = type.getAs<TemplateSpecializationTypeLoc>())
      add(type, special.getTemplateNameLoc(), special.getQualifierLoc(),
          special.getTypePtr()->getTemplateName().getAsTemplateDecl());
    else if (const auto probe = type.getAs<DecltypeTypeLoc>())
      index_.probes.push_back(probe.getUnderlyingExpr());
    return true;
  }

  bool VisitCXXNoexceptExpr(CXXNoexceptExpr* probe) override {
    index_.probes.push_back(probe->getOperand());
    return true;
  }

 private:
  template <class Node>
  bool add(const Node& node, SourceLocation name, NestedNameSpecifierLoc qualifier,
           const NamedDecl* target) {
    if (target && name.isValid())
      index_.names.push_back(
          {DynTypedNode::create(node), name, namespace_start(qualifier), {target}});
    return true;
  }

  UnitIndex& index_;
};

// Whether the function, or one around it, has the runtime's qualifier instead of CUDA's.
bool is_translated(const ParsedUnit& unit, const FunctionDecl& function) {
  const auto* device = function.getAttr<CUDADeviceAttr>();
  const auto* outer = dyn_cast_or_null<FunctionDecl>(function.getParentFunctionOrMethod());
  return (device && unit.locator.is_from_runtime(device->getLocation())) ||
         (outer && is_translated(unit, *outer));
}

}  // namespace

UnitIndex index_unit(const ParsedUnit& unit) {
  UnitIndex index;
  Indexer(index).TraverseAST(unit.ast);
  for (const FunctionDecl* function : index.functions)
    if (function->doesThisDeclarationHaveABody() && function->getBody() &&
        !function->isDependentContext() && !function->isImplicit() && !function->isInvalidDecl() &&
        !is_translated(unit, *function))
      index.concrete_functions.push_back(function);
  return index;
}

std::set<std::string> find_damaged_functions(const ParsedUnit& unit, const UnitIndex& index) {
  std::set<std::string> keys;
  if (unit.errors.empty()) return keys;
  // Clang passes over the use of an invalid declaration in silence.
  std::set<StringRef> invalid;
  for (const NamedDecl* declaration : index.declarations)
    if (declaration->isInvalidDecl() && !declaration->getParentFunctionOrMethod() &&
        !name_of(declaration).empty())
      invalid.insert(name_of(declaration));
  for (const FunctionDecl* function : index.functions) {
    const Span text = unit.locator.extent(function->getSourceRange());
    if (!text || function->isInvalidDecl() || contains<RecoveryExpr>(function->getBody()) ||
        llvm::any_of(unit.errors,
                     [&](const ParseError& error) {
                       return error.is_fatal || text.contains(error.where);
                     }) ||
        llvm::any_of(text.file->tokens_in(text),
                     [&](const Token& token) { return invalid.contains(token.name); }))
      keys.insert(key_of(unit, *function));
  }
  return keys;
}

}  // namespace kernport
