#include "analysis/core/outline.h"

#include <clang/AST/DeclFriend.h>
#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/Basic/SourceManager.h>

#include "analysis/core/ast.h"

namespace kernport {
namespace {

using namespace clang;

const Decl& outermost(const Decl& declaration) {
  const Decl* outer = &declaration;
  while (!outer->getDeclContext()->isFileContext() &&
         !isa<LinkageSpecDecl>(outer->getDeclContext()))
    outer = cast<Decl>(outer->getDeclContext());
  return *outer;
}

// A specialization is the user's only if its template is.
bool is_users(const ParsedUnit& unit, const Decl& declaration) {
  const Decl* origin = &declaration;
  if (const auto* record = dyn_cast<ClassTemplateSpecializationDecl>(origin))
    origin = record->getSpecializedTemplate();
  else if (const auto* variable = dyn_cast<VarTemplateSpecializationDecl>(origin))
    origin = variable->getSpecializedTemplate();
  else if (const auto* function = dyn_cast<FunctionDecl>(origin);
           function && function->getPrimaryTemplate())
    origin = function->getPrimaryTemplate();
  return unit.locator.is_user(origin->getCanonicalDecl()->getLocation());
}

// Empty for what is not the user's.
std::string entity_of(const ParsedUnit& unit, const Decl& declaration) {
  const auto* outer = dyn_cast<NamedDecl>(&outermost(declaration));
  if (!outer || isa<NamespaceBaseDecl, UsingDirectiveDecl>(outer) || outer->isTemplateParameter() ||
      isa<ParmVarDecl>(outer) || !is_users(unit, *outer))
    return {};
  const Span place = unit.locator.position(outer->getLocation());
  if (!place) return {};
  if (!outer->getDeclName()) return fmt::format("{}:{}", place.file->path(), place.begin);
  const std::string name = outer->getQualifiedNameAsString();
  return outer->isInAnonymousNamespace() ? place.file->path() + name : name;
}

// Templates are read as written: one does not depend on what it is instantiated with.
class UseCollector : public DynamicRecursiveASTVisitor {
 public:
  UseCollector(const ParsedUnit& unit, std::set<std::string>& uses) : unit_(unit), uses_(uses) {}

  bool VisitDeclRefExpr(DeclRefExpr* reference) override { return add(reference->getDecl()); }
  bool VisitOverloadExpr(OverloadExpr* overloads) override {
    for (const NamedDecl* candidate : overloads->decls()) add(candidate->getUnderlyingDecl());
    return true;
  }
  bool VisitUsingDecl(UsingDecl* declaration) override {
    for (const UsingShadowDecl* shadow : declaration->shadows()) add(shadow->getTargetDecl());
    return true;
  }
  bool VisitFriendDecl(FriendDecl* declaration) override {
    return add(declaration->getFriendDecl());
  }
  bool VisitTypeLoc(TypeLoc type) override {
    if (const auto alias = type.getAs<TypedefTypeLoc>()) return add(alias.getDecl());
    if (const auto tag = type.getAs<TagTypeLoc>()) return add(tag.getDecl());
    if (const auto used = type.getAs<UsingTypeLoc>()) return add(used.getDecl()->getTargetDecl());
    return true;
  }
  bool TraverseTemplateName(TemplateName name) override {
    add(name.getAsTemplateDecl());
    return DynamicRecursiveASTVisitor::TraverseTemplateName(name);
  }
  bool VisitTemplateSpecializationTypeLoc(TemplateSpecializationTypeLoc type) override {
    return add(type.getTypePtr()->getTemplateName().getAsTemplateDecl());
  }

 private:
  bool add(const Decl* target) {
    if (target && seen_.insert(target).second)
      if (std::string entity = entity_of(unit_, *target); !entity.empty())
        uses_.insert(std::move(entity));
    return true;
  }

  const ParsedUnit& unit_;
  std::set<std::string>& uses_;
  llvm::DenseSet<const Decl*> seen_;
};

bool is_strong_definition(const Decl& declaration) {
  if (const auto* function = dyn_cast<FunctionDecl>(&declaration))
    return function->isThisDeclarationADefinition() && function->isExternallyVisible() &&
           !function->isInlined() && !function->isDependentContext() &&
           space_of(*function) == Space::host;
  const auto* variable = dyn_cast<VarDecl>(&declaration);
  return variable && variable->isThisDeclarationADefinition() && variable->isExternallyVisible() &&
         !variable->isInline() && !variable->isTemplated();
}

// Clang leaves leading attributes out of a declaration's range, and the semicolon.
Span text_of(const ParsedUnit& unit, const Decl& declaration) {
  const auto* function = dyn_cast<FunctionDecl>(&declaration);
  Span span =
      unit.locator.extent(function ? full_range(unit, *function) : declaration.getSourceRange());
  if (!span) return {};
  const SourceFile& file = *span.file;
  for (const Token* token = file.token_before(span.begin);
       token && token->directive < 0 && token->is(tok::r_square);
       token = file.token_before(span.begin)) {
    for (int depth = 0; token >= file.tokens().begin(); --token) {
      depth += token->is(tok::r_square) - token->is(tok::l_square);
      span.begin = token->span.begin;
      if (depth == 0) break;
    }
  }
  if (const Token* next = file.token_from(span.end); next && next->is(tok::semi))
    span.end = next->span.end;
  return span;
}

void add_declared(const ParsedUnit& unit, const Decl& declaration, OuterDeclaration& outer) {
  if (isa<NamespaceDecl, LinkageSpecDecl>(declaration)) {
    for (const Decl* member : cast<DeclContext>(&declaration)->decls())
      if (!member->isImplicit()) add_declared(unit, *member, outer);
    return;
  }
  if (std::string entity = entity_of(unit, declaration); !entity.empty())
    outer.declares.insert(std::move(entity));
  const Decl& owner = outermost(declaration);
  const auto* function = dyn_cast<FunctionDecl>(&declaration);
  outer.is_pinned |= (function && function->isMain()) || !is_users(unit, owner) ||
                     !owner.getDeclContext()->getEnclosingNamespaceContext()->Equals(
                         declaration.getLexicalDeclContext()->getEnclosingNamespaceContext());
  outer.is_strong_definition |= is_strong_definition(declaration);
}

void add_members(const ParsedUnit& unit, const DeclContext& context, Outline& outline) {
  for (Decl* declaration : context.decls()) {
    if (declaration->isImplicit() || isa<EmptyDecl>(declaration) ||
        !unit.locator.is_user(declaration->getLocation()))
      continue;
    if (const auto* space = dyn_cast<NamespaceDecl>(declaration);
        space && !space->isAnonymousNamespace()) {
      add_members(unit, *space, outline);
      continue;
    }
    const Span text = text_of(unit, *declaration);
    if (!text) continue;
    OuterDeclaration& outer = outline[text];
    outer.is_in_namespace = context.isNamespace();
    add_declared(unit, *declaration, outer);
    UseCollector(unit, outer.uses).TraverseDecl(declaration);
  }
}

}  // namespace

void OuterDeclaration::merge(const OuterDeclaration& other) {
  declares.insert(other.declares.begin(), other.declares.end());
  uses.insert(other.uses.begin(), other.uses.end());
  is_in_namespace |= other.is_in_namespace;
  is_pinned |= other.is_pinned;
  is_strong_definition |= other.is_strong_definition;
}

Outline find_outline(const ParsedUnit& unit) {
  Outline outline;
  add_members(unit, *unit.ast.getTranslationUnitDecl(), outline);
  return outline;
}

}  // namespace kernport
