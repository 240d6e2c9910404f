#include "analysis/ownership/shared_holders.h"

#include <clang/Basic/SourceManager.h>

#include "analysis/core/effects.h"

namespace kernport {

using namespace clang;

namespace {

constexpr const char* other_value = "its variable is also given another value";

bool is_raw_use(const Stmt* node, llvm::function_ref<bool(QualType)> holds) {
  if (const auto* size = dyn_cast<UnaryExprOrTypeTraitExpr>(node))
    return holds(size->getTypeOfArgument());
  if (const auto* list = dyn_cast<InitListExpr>(node))
    return list->getType()->isRecordType() && holds(list->getType());
  if (const auto* statement = dyn_cast<DeclStmt>(node)) {
    const auto* parts = dyn_cast<DecompositionDecl>(*statement->decl_begin());
    return parts && holds(parts->getType().getNonReferenceType());
  }
  const auto* conversion = dyn_cast<CastExpr>(node);
  return conversion && conversion->getCastKind() == CK_BitCast &&
         llvm::any_of(
             ArrayRef{conversion->getType(), conversion->getSubExpr()->getType()},
             [&](QualType type) { return type->isPointerType() && holds(type->getPointeeType()); });
}

// Whether the class can take a member that is neither copied nor made of raw bytes.
const char* check_class(const UnitIndex& index, const CXXRecordDecl& record) {
  if (record.isUnion()) return "it is in a union";
  for (const CXXMethodDecl* method : record.methods()) {
    const auto* constructor = dyn_cast<CXXConstructorDecl>(method);
    const bool copies =
        constructor ? constructor->isCopyOrMoveConstructor()
                    : method->isCopyAssignmentOperator() || method->isMoveAssignmentOperator();
    if (copies && method->isDefaulted() && (method->isReferenced() || !method->isImplicit()))
      return "objects of its class are copied";
    if (!method->isDefaulted() && !method->isConstexpr() && space_of(*method) != Space::host)
      return "its class is also used on the device";
  }
  const auto holds = [&](QualType type) {
    return has_part(type, [&](QualType part) { return part->getAsCXXRecordDecl() == &record; });
  };
  for (const FunctionDecl* function : index.concrete_functions)
    if (find_node(function->getBody(), [&](const Stmt* node) { return is_raw_use(node, holds); }))
      return "objects of its class are treated as bytes, or filled field by field";
  return nullptr;
}

const char* check_global(const ParsedUnit& unit, Owner& owner) {
  const VarDecl& variable = *owner.holder->variable;
  if (variable.isStaticDataMember() || variable.getTLSKind() != VarDecl::TLS_None ||
      variable.isInline() || isa<LinkageSpecDecl>(variable.getLexicalDeclContext()) ||
      variable.hasAttrs())
    return "it is kept in a device, thread-local or static member variable";
  if (variable.getPreviousDecl() || variable.getMostRecentDecl() != &variable ||
      variable.hasExternalStorage())
    return "its variable is declared extern";
  owner.life.is_public = variable.isExternallyVisible() && !variable.isStaticLocal();
  return variable.hasInit() && !is_null(unit, variable.getInit()) ? other_value : nullptr;
}

const char* add_initial_value(const ParsedUnit& unit, const CXXCtorInitializer& initialiser,
                              Owner& owner) {
  if (!is_null(unit, initialiser.getInit()) || !initialiser.getMemberLocation().isFileID())
    return other_value;
  const Span name = unit.locator.token(initialiser.getMemberLocation());
  const Span open = name.file->token_from(name.end)->span;
  const Span value = open.between(unit.locator.extent(initialiser.getSourceRange().getEnd()));
  if (!handle_kind(owner.holder->value_type()))
    owner.initial_values.push_back({name, value});
  else if (value.text() != "nullptr")
    return "a constructor gives it a null that is not nullptr";
  return nullptr;
}

const char* check_member(const ParsedUnit& unit, const UnitIndex& index, Holders& holders,
                         Owner& owner) {
  const auto& field = *cast<FieldDecl>(owner.holder->declaration);
  const auto& record = *cast<CXXRecordDecl>(field.getParent());
  const CXXRecordDecl* pattern = record.getTemplateInstantiationPattern();
  const FieldDecl* written =
      pattern ? *std::next(pattern->field_begin(), field.getFieldIndex()) : &field;
  if (field.isMutable()) return "it is not declared by a plain statement";
  if (written->getInClassInitializer() && !is_null(unit, written->getInClassInitializer()))
    return other_value;
  for (const FunctionDecl* function : index.concrete_functions)
    if (const auto* constructor = dyn_cast<CXXConstructorDecl>(function))
      for (const CXXCtorInitializer* initialiser : constructor->inits()) {
        if (initialiser->getMember() != &field || !initialiser->isWritten()) continue;
        if (const char* objection = add_initial_value(unit, *initialiser, owner)) return objection;
        holders.resolved.insert(unit.locator.token(initialiser->getMemberLocation()));
      }
  owner.life.is_public = !unit.ast.getSourceManager().isInMainFile(field.getLocation());
  return check_class(index, record);
}

}  // namespace

const char* check_shared_declaration(const ParsedUnit& unit, const UnitIndex& index,
                                     Holders& holders, Owner& owner) {
  for (const Creation& creation : owner.creations)
    if (!can_name_element(owner, *creation.mention->function))
      return "its element type cannot be named where it is made";
  return owner.holder->variable ? check_global(unit, owner)
                                : check_member(unit, index, holders, owner);
}

bool can_name_element(const Owner& owner, const HostFunction& function) {
  const Span element = owner.element.text;
  if (!element || owner.holder->kind == Holder::Kind::local) return true;
  ASTContext& ast = function.unit.ast;
  const FunctionDecl& declaration = function.declaration;
  const bool is_in_reach = owner.holder->declaration->getDeclContext()->Encloses(&declaration);
  // A definition outside its class template may give the parameters other names.
  const bool may_rename =
      declaration.isTemplateInstantiation() && pattern_of(declaration).isOutOfLine();
  const Span whole =
      function.unit.locator.extent(full_range(function.unit, pattern_of(declaration)));
  return llvm::all_of(element.file->tokens_in(element), [&](const Token& word) {
    if (word.name.empty()) return true;
    const IdentifierInfo& name = ast.Idents.get(word.name);
    const auto is_word = [&](const Token& token) { return token.name == word.name; };
    return name.isKeyword(ast.getLangOpts()) || name.hadMacroDefinition() ||
           llvm::any_of(ast.getTranslationUnitDecl()->lookup(&name),
                        llvm::IsaPred<TypeDecl, NamespaceDecl>) ||
           (is_in_reach &&
            (!may_rename || (whole && llvm::any_of(whole.file->tokens_in(whole), is_word))));
  });
}

}  // namespace kernport
