#include "analysis/core/self_references.h"

#include <llvm/ADT/SetVector.h>

#include "analysis/core/effects.h"

namespace kernport {

using namespace clang;

namespace {

SmallVector<const FunctionDecl*> constructors_of(const CXXRecordDecl& record) {
  SmallVector<const FunctionDecl*> constructors(record.ctors());
  for (const Decl* member : record.decls())
    if (const auto* generic = dyn_cast<FunctionTemplateDecl>(member);
        generic && isa<CXXConstructorDecl>(generic->getTemplatedDecl()))
      llvm::append_range(constructors, generic->specializations());
  return constructors;
}

}  // namespace

bool exposes_this(const ParsedUnit& unit, const FunctionDecl& method) {
  llvm::SetVector<const FunctionDecl*> reached;
  reached.insert(&method);
  for (size_t i = 0; i < reached.size(); ++i) {
    const FunctionDecl* definition = reached[i]->getDefinition();
    if (!definition && needs_definition(unit, *reached[i]) && reached[i]->isUsed()) return true;
    if (!definition || !definition->getBody()) continue;
    const LocalVariables locals(unit, *definition);
    const auto is_exposed = [&](const Stmt* node) {
      if (!isa<CXXThisExpr>(node)) return false;
      const Stmt* user = locals.parent(node);
      while (isa_and_nonnull<ImplicitCastExpr, ParenExpr>(user)) user = locals.parent(user);
      const auto* member = dyn_cast_or_null<MemberExpr>(user);
      if (!member) return true;
      const auto* called = dyn_cast<CXXMethodDecl>(member->getMemberDecl());
      if (called) reached.insert(called);
      return called ? called->isVirtual()
                    : !member->getMemberDecl()->getType()->isReferenceType() &&
                          locals.access_of(*member) > Access::write;
    };
    if (llvm::any_of(code_of(*definition),
                     [&](const Stmt* code) { return find_node(code, is_exposed); }))
      return true;
  }
  return false;
}

bool may_store_address(const ParsedUnit& unit, const FunctionDecl& function) {
  llvm::SetVector<const FunctionDecl*> reached;
  reached.insert(&function);
  const auto stores = [&](const Stmt* node) {
    const auto* call = dyn_cast<CallExpr>(node);
    const auto* cast = dyn_cast<CastExpr>(node);
    const auto* assignment = dyn_cast<CXXOperatorCallExpr>(node);
    const Expr* target =
        assignment && assignment->isAssignmentOp() ? assignment->getArg(0) : assigned_by(node);
    if (call && call->getDirectCallee()) reached.insert(call->getDirectCallee());
    if (const auto* made = dyn_cast<CXXConstructExpr>(node)) reached.insert(made->getConstructor());
    const auto* placed = dyn_cast<CXXNewExpr>(node);
    return (target && holds_pointer(target->getType()) && !private_root(*target)) ||
           (placed && holds_pointer(placed->getAllocatedType())) ||
           (call && !call->getDirectCallee()) ||
           (cast && cast->getCastKind() == CK_PointerToIntegral);
  };
  for (size_t i = 0; i < reached.size(); ++i)
    if (!unit.locator.is_cuda(*reached[i]) &&
        llvm::any_of(code_of(*reached[i]),
                     [&](const Stmt* code) { return find_node(code, stores); }))
      return true;
  return false;
}

bool may_be_pointed_to(const ParsedUnit& unit, QualType type) {
  if (!type->getBaseElementTypeUnsafe()->isRecordType()) return false;
  const bool has_room = holds_pointer(type);
  return has_part(type, [&](QualType part) {
    const CXXRecordDecl* record = part->getAsCXXRecordDecl();
    if (!record || !record->hasDefinition()) return false;
    // An aggregate's default initialisers run in no constructor.
    const auto names_itself = [](const FieldDecl* field) {
      return holds_pointer(field->getType()) &&
             contains<CXXThisExpr>(field->getInClassInitializer());
    };
    return llvm::any_of(record->fields(), names_itself) ||
           llvm::any_of(constructors_of(*record), [&](const FunctionDecl* constructor) {
             return !constructor->isTrivial() && exposes_this(unit, *constructor) &&
                    (has_room || may_store_address(unit, *constructor));
           });
  });
}

}  // namespace kernport
