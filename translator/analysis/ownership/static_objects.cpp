#include "analysis/ownership/static_objects.h"

#include "analysis/core/effects.h"
#include "analysis/core/unit_index.h"

namespace kernport {

using namespace clang;

namespace {

// A library's class is taken to destroy objects of the types that it is given.
bool destroys_own_objects(const ParsedUnit& unit, QualType type) {
  return has_part(type, [&](QualType part) {
    const CXXRecordDecl* record = part->getAsCXXRecordDecl();
    if (!record) return part->isFunctionType() || part->isFunctionPointerType();
    if (unit.locator.is_user(record->getLocation()))
      return !record->hasDefinition() || !record->hasTrivialDestructor();
    const auto* instance = dyn_cast<ClassTemplateSpecializationDecl>(record);
    if (!instance) return false;
    const auto may_hold = [&](const TemplateArgument& argument) {
      return argument.getKind() == TemplateArgument::Type &&
             destroys_own_objects(unit, argument.getAsType());
    };
    return llvm::any_of(instance->getTemplateArgs().asArray(), [&](const TemplateArgument& one) {
      return one.getKind() == TemplateArgument::Pack ? llvm::any_of(one.pack_elements(), may_hold)
                                                     : may_hold(one);
    });
  });
}

bool calls_own_code(const ParsedUnit& unit, const Expr* initialiser) {
  const auto is_indirect = [](const Stmt* node) {
    return isa<CallExpr>(node) && !cast<CallExpr>(node)->getDirectCallee();
  };
  return find_node(initialiser, is_indirect) ||
         llvm::any_of(behaviour_of(unit, initialiser).callees, [&](const FunctionDecl* callee) {
           if (callee->isTrivial() || (callee->isConstexpr() && !callee->isTemplateInstantiation()))
             return false;
           return unit.locator.is_user(callee->getLocation()) ||
                  (unit.locator.is_cuda(*callee) && name_of(callee).starts_with("cuda")) ||
                  destroys_own_objects(unit, callee->getReturnType());
         });
}

}  // namespace

bool may_work_outside_main(const ParsedUnit& unit, const UnitIndex& index) {
  return llvm::any_of(index.declarations, [&](const NamedDecl* declaration) {
    if (declaration->hasAttr<ConstructorAttr>() || declaration->hasAttr<DestructorAttr>())
      return true;
    const auto* variable = dyn_cast<VarDecl>(declaration);
    if (!variable || !variable->hasGlobalStorage() || variable->isStaticLocal() ||
        variable->isTemplated() || !variable->isThisDeclarationADefinition())
      return false;
    return (variable->needsDestruction(unit.ast) &&
            destroys_own_objects(unit, variable->getType())) ||
           (variable->hasInit() && !variable->hasConstantInitialization() &&
            calls_own_code(unit, variable->getInit()));
  });
}

}  // namespace kernport
