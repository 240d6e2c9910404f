#include "analysis/kernels/closure_facts.h"

#include "analysis/core/effects.h"
#include "analysis/core/unit_index.h"

namespace kernport {

using namespace clang;

namespace {

// nvcc lets no lambda that is launched capture a variable first under `if constexpr`.
bool is_first_named_conditionally(const LocalVariables& locals, const ParmVarDecl& parameter) {
  const auto uses = locals.uses(parameter);
  for (const Stmt* node = uses.empty() ? nullptr : uses[0].reference; node;
       node = locals.parent(node))
    if (const auto* branch = dyn_cast<IfStmt>(node); branch && branch->isConstexpr()) return true;
  return false;
}

// Of the kernel as it is written, where no branch has been discarded.
bool suits_lambda(const ParsedUnit& unit, const FunctionDecl& pattern) {
  const LocalVariables locals(unit, pattern);
  const TemplateParameterList* list = pattern.getDescribedTemplateParams();
  return isa<CompoundStmt>(pattern.getBody()) && pattern.getBody()->getBeginLoc().isFileID() &&
         pattern.getBody()->getEndLoc().isFileID() && pattern.getLocation().isFileID() &&
         (!list || llvm::all_of(*list,
                                [](const NamedDecl* parameter) {
                                  return !parameter->isParameterPack() &&
                                         parameter->getIdentifier();
                                })) &&
         llvm::none_of(pattern.parameters(), [&](const ParmVarDecl* parameter) {
           return parameter->isParameterPack() || name_of(parameter) == name_of(&pattern) ||
                  is_first_named_conditionally(locals, *parameter);
         });
}

KernelClosure describe_closure(const ParsedUnit& unit, EffectCache& effects,
                               const FunctionDecl& kernel) {
  if (!suits_lambda(unit, pattern_of(kernel))) return {.is_possible = false};
  const LocalVariables locals(unit, kernel);
  KernelClosure closure{.range = find_index_range(unit, locals, effects, kernel)};
  for (const auto [i, parameter] : llvm::enumerate(kernel.parameters())) {
    const QualType type = parameter->getType();
    const CXXRecordDecl* record = type->getAsCXXRecordDecl();
    closure.is_possible &=
        !type->isReferenceType() && !type.isVolatileQualified() &&
        !is_bitwise_parameter(parameter) &&
        (!record || record->isLambda() || type.isTriviallyCopyableType(unit.ast));
    if (locals.is_constant(*parameter) ||
        (type.isConstQualified() && !(record && record->hasMutableFields())))
      continue;
    closure.changed_parameters.insert(i);
    closure.is_possible &= parameter->getLocation().isFileID() && !type.isConstQualified();
  }
  return closure;
}

size_t axes_of(const ParsedUnit& unit, const Expr& size) {
  constexpr size_t all = 3;
  if (unit.dormant.any(unit.locator.extent(size.getSourceRange()), Dormant::Kind::words))
    return all;
  const Expr* value = size.IgnoreParenCasts();
  if (value->getType()->isIntegerType()) return 1;
  if (const auto* variable = variable_of(value)) {
    const auto* function = dyn_cast<FunctionDecl>(variable->getDeclContext());
    if (!function || !variable->isLocalVarDecl() || !variable->hasInit() ||
        !variable->hasLocalStorage() || variable->getType()->isReferenceType() ||
        find_node(variable->getInit(), [&](const Stmt* node) {
          return variable_of(dyn_cast<DeclRefExpr>(node)) == variable;
        }))
      return all;
    const LocalVariables locals(unit, *function);
    return locals.is_constant(*variable) && locals.is_declared_once(*variable)
               ? axes_of(unit, *variable->getInit())
               : all;
  }
  const auto* made = dyn_cast<CXXConstructExpr>(value);
  if (!made || !unit.locator.is_cuda(*made->getConstructor())) return all;
  if (made->getNumArgs() == 1) return axes_of(unit, *made->getArg(0));
  size_t count = made->getNumArgs();
  for (; count > 1; --count) {
    const Expr* last = made->getArg(count - 1)->IgnoreParenImpCasts();
    const auto* literal = dyn_cast<IntegerLiteral>(last);
    if (!isa<CXXDefaultArgExpr>(last) &&
        !(literal && literal->getLocation().isFileID() && literal->getValue() == 1))
      break;
  }
  return count;
}

}  // namespace

void ClosureFacts::add(Span body, const KernelClosure& closure) {
  KernelClosure& known = kernels.try_emplace(body, closure).first->second;
  known.is_possible &= closure.is_possible;
  known.changed_parameters.insert(closure.changed_parameters.begin(),
                                  closure.changed_parameters.end());
  if (known.range != closure.range) known.range.reset();
}

void ClosureFacts::merge(const ClosureFacts& other) {
  for (const auto& [body, closure] : other.kernels) add(body, closure);
  for (const auto& [key, axes] : other.launched_axes)
    launched_axes[key] = std::max(launched_axes[key], axes);
}

ClosureFacts find_closure_facts(const ParsedUnit& unit, const UnitIndex& index) {
  ClosureFacts facts;
  EffectCache effects(unit);
  const bool is_damaged = !find_damaged_functions(unit, index).empty();
  for (const FunctionDecl* function : index.concrete_functions)
    if (space_of(*function) == Space::kernel)
      facts.add(unit.locator.position(function->getBody()->getBeginLoc()),
                is_damaged ? KernelClosure{.is_possible = false}
                           : describe_closure(unit, effects, *function));
  for (const CallExpr* call : index.calls) {
    const auto* launch = dyn_cast<CUDAKernelCallExpr>(call);
    if (!launch || !launch->getDirectCallee() || launch->getConfig()->isInstantiationDependent())
      continue;
    size_t& axes = facts.launched_axes[key_of(unit, *launch->getDirectCallee())];
    for (const Expr* size : llvm::to_vector(launch->getConfig()->arguments()))
      if (size->getType()->isRecordType()) axes = std::max(axes, axes_of(unit, *size));
  }
  return facts;
}

}  // namespace kernport
