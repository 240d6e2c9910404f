#include "analysis/core/runtime_effects.h"

#include <clang/Basic/Builtins.h>
#include <clang/Basic/SourceManager.h>

#include "analysis/core/effects.h"
#include "analysis/core/library_calls.h"

namespace kernport {

using namespace clang;

namespace {

// Such a function reaches no further than its arguments point.
bool is_stateless(const ParsedUnit& unit, const FunctionDecl& function) {
  const unsigned id = function.getBuiltinID();
  const Builtin::Context& builtins = unit.ast.BuiltinInfo;
  if (id != 0 && (builtins.isConst(id) || builtins.isPure(id) || builtins.isInStdNamespace(id) ||
                  builtins.isConstWithoutErrnoAndExceptions(id) ||
                  builtins.isConstWithoutExceptions(id) || builtins.isConstantEvaluated(id)))
    return !function.isReplaceableGlobalAllocationFunction();
  StringRef name = name_of(&function);
  name.consume_front("__builtin_");
  const auto starts_name = [&](StringRef start) { return name.starts_with(start); };
  const SourceManager& sources = unit.ast.getSourceManager();
  return function.isTrivial() || function.isDefaulted() ||
         function.isReservedGlobalPlacementOperator() ||
         llvm::any_of(std::array{"memc", "memmove", "memset", "frexp", "modf", "remquo", "sincos",
                                 "assume", "prefetch"},
                      starts_name) ||
         sources.getFilename(sources.getExpansionLoc(function.getLocation()))
             .contains("bits/mathcalls");
}

}  // namespace

Effects effects_without_body(const ParsedUnit& unit, const FunctionDecl& function) {
  if (name_of(function.getReturnType()->getAsCXXRecordDecl()) == "Handover") return Effects::spin;
  if (!is_runtimes(unit, function) &&
      llvm::any_of(function.parameters(), [](auto* one) { return is_acc(one->getType()); }))
    return Effects::opaque;
  return is_stateless(unit, function) ? Effects::none : Effects::external;
}

// The runtime calls through pointers only its own functions, which do not wait. Once a function is
// inlined, only an array of its stays in memory.
Effects effects_in_runtime(const FunctionDecl& definition, Effects as_users) {
  Effects effects = as_users & ~Effects::opaque;
  if (has(as_users, Effects::opaque)) effects |= Effects::external;
  for (const Stmt* code : code_of(definition))
    walk(code, [&](const Stmt& node) {
      const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(&node));
      const auto* conversion = dyn_cast<CastExpr>(&node);
      if (variable && variable->hasLocalStorage() && holds_array(variable->getType()))
        effects |= Effects::local_in_memory;
      if ((variable && variable->hasGlobalStorage() &&
           !has_annotation(variable, "kernport.shared") &&
           !variable->getType().isConstant(definition.getASTContext())) ||
          (conversion && conversion->getCastKind() == CK_IntegralToPointer))
        effects |= Effects::external;
    });
  return effects;
}

bool uses_its_acc(const FunctionDecl& function) {
  const auto names_acc = [](const Stmt* node) {
    return isa<DeclRefExpr>(node) && is_acc(cast<Expr>(node)->getType());
  };
  return llvm::any_of(function.parameters(), [](auto* one) { return is_acc(one->getType()); }) &&
         (!function.hasBody() || llvm::any_of(code_of(function), [&](const Stmt* code) {
           return find_node(code, names_acc);
         }));
}

bool is_given_only_values(const FunctionDecl& function) {
  const auto is_value = [](QualType type) {
    const QualType object = type.getNonReferenceType();
    return is_handle(object) ||
           ((!type->isReferenceType() || object.isConstQualified()) && !holds_pointer(object));
  };
  const auto* method = dyn_cast<CXXMethodDecl>(&function);
  return (!method || method->isStatic() || isa<CXXConstructorDecl>(method) ||
          is_value(method->getFunctionObjectParameterReferenceType())) &&
         llvm::all_of(function.parameters(), [&](auto* one) { return is_value(one->getType()); });
}

}  // namespace kernport
