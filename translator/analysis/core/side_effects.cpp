#include "analysis/core/side_effects.h"

#include <clang/Basic/Builtins.h>

namespace kernport {

using namespace clang;

namespace {

// PyTorch's own bodies lead to virtual calls and reference counts, and its writers are const too.
bool only_reads_tensor(const CXXMethodDecl& method) {
  const StringRef owner = name_of(method.getParent()), name = name_of(&method);
  if ((owner != "Tensor" && owner != "TensorBase") ||
      name_of(dyn_cast<NamespaceDecl>(method.getParent()->getDeclContext())) != "at")
    return false;
  return isa<CXXConstructorDecl>(method) || name.ends_with("data_ptr") ||
         name.contains("accessor") || name.starts_with("is_") ||
         llvm::is_contained(
             {"contiguous", "data", "defined", "device", "dim", "element_size", "get_device",
              "ndimension", "numel", "scalar_type", "size", "sizes", "stride", "strides"},
             name);
}

}  // namespace

bool SideEffects::may_interfere(ArrayRef<const Expr*> first, ArrayRef<const Expr*> second) {
  const auto disturbs = [&](ArrayRef<const Expr*> writers, ArrayRef<const Expr*> readers) {
    // A template is judged by its instantiations.
    return llvm::any_of(writers,
                        [&](const Expr* one) {
                          return !one->isInstantiationDependent() && !only_reads(one, nullptr);
                        }) &&
           llvm::any_of(readers, [&](const Expr* one) {
             return !one->isInstantiationDependent() && !one->isEvaluatable(unit_.ast);
           });
  };
  return disturbs(first, second) || disturbs(second, first);
}

bool SideEffects::may_write(const Expr& expression) { return !only_reads(&expression, nullptr); }

bool SideEffects::only_reads(const Stmt* code, const FunctionDecl* within) {
  if (within || !code) return is_free_of_writes(code, within);
  if (const auto known = statements_.find(code); known != statements_.end()) return known->second;
  const bool result = is_free_of_writes(code, nullptr);
  return statements_[code] = result;
}

bool SideEffects::is_free_of_writes(const Stmt* code, const FunctionDecl* within) {
  if (!code || isa<UnaryExprOrTypeTraitExpr, CXXThrowExpr>(code)) return true;
  if (const auto* lambda = dyn_cast<LambdaExpr>(code))
    return llvm::all_of(lambda->capture_inits(),
                        [&](const Expr* one) { return only_reads(one, within); });
  if (const Expr* target = target_of(code)) {
    if (!within || !is_own_object(*target, *within)) return false;
  } else if (const auto* call = dyn_cast<CallExpr>(code)) {
    if (!only_reads(call->getDirectCallee())) return false;
  } else if (const auto* made = dyn_cast<CXXConstructExpr>(code)) {
    if (!only_reads(made->getConstructor())) return false;
  } else if (const auto* argument = dyn_cast<CXXDefaultArgExpr>(code)) {
    return only_reads(argument->getExpr(), within);
  } else if (const auto* initialiser = dyn_cast<CXXDefaultInitExpr>(code)) {
    return only_reads(initialiser->getExpr(), within);
  } else if (isa<CXXNewExpr, CXXDeleteExpr, AsmStmt, AtomicExpr>(code)) {
    return false;
  }
  return llvm::all_of(code->children(),
                      [&](const Stmt* child) { return only_reads(child, within); });
}

bool SideEffects::only_reads(const FunctionDecl* function) {
  const auto* method = dyn_cast_or_null<CXXMethodDecl>(function);
  if (!function || (method && method->isVirtual())) return false;
  if ((method && only_reads_tensor(*method)) || function->isTrivial() || function->isNoReturn() ||
      function->hasAttr<ConstAttr>() || function->hasAttr<PureAttr>())
    return true;
  const FunctionDecl* definition = function->getDefinition();
  if (!definition || !definition->getBody()) {
    const unsigned builtin = function->getBuiltinID();
    if (builtin != 0)
      return unit_.ast.BuiltinInfo.isConstWithoutErrnoAndExceptions(builtin) ||
             unit_.ast.BuiltinInfo.isConstantEvaluated(builtin);
    // CUDA's functions of plain values, such as min and make_float2.
    return unit_.locator.is_cuda(*function) && !name_of(function).starts_with("cu") &&
           tag_of(function) == Tag::none &&
           llvm::none_of(function->parameters(), [](const ParmVarDecl* parameter) {
             return parameter->getType()->isPointerOrReferenceType();
           });
  }
  // A recursive call finds this first answer.
  if (const auto [entry, is_new] = known_.try_emplace(definition, false); !is_new)
    return entry->second;
  const bool result = llvm::all_of(code_of(*definition),
                                   [&](const Stmt* code) { return only_reads(code, definition); });
  return known_[definition] = result;
}

}  // namespace kernport
