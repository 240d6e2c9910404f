#include "analysis/core/host_calls.h"

#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/ADT/StringSwitch.h>

#include "analysis/core/unseen_code.h"

namespace kernport {

using namespace clang;

namespace {

std::optional<Resource> released_by(StringRef name) {
  return llvm::StringSwitch<std::optional<Resource>>(name)
      .Case("cudaFree", Resource::device)
      .Case("cudaFreeHost", Resource::host)
      .Case("cudaStreamDestroy", Resource::queue)
      .Case("cudaEventDestroy", Resource::event)
      .Default(std::nullopt);
}

// Follows the path that a statement takes when the status is success.
class SuccessPath {
 public:
  SuccessPath(const ParsedUnit& unit, const CallExpr& call) : unit_(unit), call_(call) {}

  bool is_empty(const Stmt* node) {
    if (const auto* block = dyn_cast<CompoundStmt>(node)) {
      for (const Stmt* child : block->body()) {
        if (returns_on_success(child)) return true;
        if (!is_empty(child)) return false;
      }
      return true;
    }
    if (const auto* once = dyn_cast<DoStmt>(node))
      return is_zero(once->getCond()) && is_empty(once->getBody());
    if (const auto* declaration = dyn_cast<DeclStmt>(node))
      return llvm::all_of(declaration->decls(), [&](const Decl* declared) {
        const auto* variable = dyn_cast<VarDecl>(declared);
        return variable && variable->hasLocalStorage() && take(*variable, variable->getInit());
      });
    if (const auto* branch = dyn_cast<IfStmt>(node))
      return !branch->getElse() && !branch->getInit() && tests(branch->getCond(), BO_NE);
    if (const auto* exit = dyn_cast<ReturnStmt>(node))
      return depth_ > 0 && (!exit->getRetValue() || is_status(exit->getRetValue()));
    const auto* expression = dyn_cast<Expr>(node);
    return expression ? is_empty_expression(expression->IgnoreParenCasts()) : isa<NullStmt>(node);
  }

 private:
  bool is_empty_expression(const Expr* expression) {
    if (is_status(expression)) return true;
    if (const auto* assertion = dyn_cast<ConditionalOperator>(expression))
      return tests(assertion->getCond(), BO_EQ) &&
             !assertion->getTrueExpr()->HasSideEffects(unit_.ast);
    const auto* call = dyn_cast<CallExpr>(expression);
    const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
    callee = callee ? callee->getDefinition() : nullptr;
    constexpr int deepest = 4;
    if (!callee || !callee->getBody() || isa<CXXMethodDecl>(callee) || depth_ == deepest ||
        callee->getNumParams() != call->getNumArgs())
      return false;
    for (const auto [parameter, argument] : llvm::zip(callee->parameters(), call->arguments()))
      if (!take(*parameter, argument)) return false;
    ++depth_;
    const bool result = is_empty(callee->getBody());
    --depth_;
    return result;
  }

  bool take(const VarDecl& variable, const Expr* value) {
    declared_.insert(&variable);
    if (value && is_status(value)) statuses_.insert(&variable);
    return !value || statuses_.contains(&variable) || !value->HasSideEffects(unit_.ast);
  }

  bool is_status(const Expr* expression) {
    expression = expression->IgnoreParenCasts();
    if (const auto* store = dyn_cast<BinaryOperator>(expression);
        store && store->getOpcode() == BO_Assign) {
      const VarDecl* target = variable_of(store->getLHS());
      if (!declared_.contains(target) || !is_status(store->getRHS())) return false;
      statuses_.insert(target);
      return true;
    }
    return expression == &call_ || statuses_.contains(variable_of(expression));
  }

  bool is_zero(const Expr* expression) const {
    bool value = true;
    return !expression->isValueDependent() &&
           expression->EvaluateAsBooleanCondition(value, unit_.ast) && !value;
  }

  // Whether the condition compares the status with success in the given way.
  bool tests(const Expr* condition, BinaryOperatorKind comparison) {
    condition = condition->IgnoreParenCasts();
    const auto* binary = dyn_cast<BinaryOperator>(condition);
    if (!binary || binary->getOpcode() != comparison)
      return comparison == BO_NE && is_status(condition);
    return (is_zero(binary->getLHS()) && is_status(binary->getRHS())) ||
           (is_zero(binary->getRHS()) && is_status(binary->getLHS()));
  }

  bool returns_on_success(const Stmt* node) {
    const auto* branch = dyn_cast<IfStmt>(node);
    return branch && isa<ReturnStmt>(branch->getThen()) && tests(branch->getCond(), BO_EQ) &&
           is_empty(branch->getThen());
  }

  const ParsedUnit& unit_;
  const CallExpr& call_;
  llvm::SmallPtrSet<const VarDecl*, 4> declared_, statuses_;
  int depth_ = 0;
};

constexpr HostEffect anything{true, true, true};

HostEffect effect_of_api(StringRef name) {
  if (released_by(name) || name.ends_with("Synchronize") || name.starts_with("cudaGetError") ||
      llvm::is_contained({"cudaDeviceReset", "cudaThreadExit", "cudaEventElapsedTime"}, name))
    return {};
  if (made_by(name)) return {.allocates = true, .makes_resources = true};
  return {.queues_work = !name.starts_with("cudaGet") && name != "cudaPeekAtLastError",
          .allocates = true};
}

HostEffect effect_of_library(const FunctionDecl& function) {
  const auto* space = dyn_cast<NamespaceDecl>(function.getEnclosingNamespaceContext());
  while (space && isa<NamespaceDecl>(space->getParent()))
    space = cast<NamespaceDecl>(space->getParent());
  const StringRef name = name_of(&function);
  if (space ? space->getName() != "std" && space->getName() != "__gnu_cxx" : name.starts_with("cu"))
    return {.queues_work = true, .allocates = true};
  const auto* method = dyn_cast<CXXMethodDecl>(&function);
  const OverloadedOperatorKind operation = function.getOverloadedOperator();
  const bool only_computes =
      (function.getBuiltinID() != 0 || function.isConstexpr() || (method && method->isConst())) &&
      !function.getReturnType()->isRecordType() && !isa<CXXConstructorDecl>(function) &&
      !name.contains("alloc") && !name.contains("dup");
  const auto* constructor = dyn_cast<CXXConstructorDecl>(&function);
  const bool is_plain = only_computes || (constructor && constructor->isMoveConstructor()) ||
                        function.isNoReturn() || operation == OO_LessLess ||
                        operation == OO_Subscript ||
                        llvm::is_contained({"free", "fclose", "fflush", "puts", "fputs", "putchar",
                                            "data", "abs", "begin", "end", "close"},
                                           name);
  // A std::function may hold any code.
  return {.queues_work = operation == OO_Call, .allocates = !is_plain || operation == OO_Call};
}

}  // namespace

StringRef api_name(const ParsedUnit& unit, const Stmt* node) {
  const auto* call = dyn_cast_or_null<CallExpr>(node);
  const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
  return callee && unit.locator.is_cuda(*callee) ? name_of(callee) : "";
}

std::optional<Resource> made_by(StringRef name) {
  return llvm::StringSwitch<std::optional<Resource>>(name)
      .Case("cudaMalloc", Resource::device)
      .Cases({"cudaMallocHost", "cudaHostAlloc"}, Resource::host)
      .Case("cudaMallocManaged", Resource::managed)
      .StartsWith("cudaStreamCreate", Resource::queue)
      .Cases({"cudaEventCreate", "cudaEventCreateWithFlags"}, Resource::event)
      .Default(std::nullopt);
}

std::optional<Resource> made_by(const ParsedUnit& unit, const Stmt* node) {
  return made_by(api_name(unit, node));
}

std::optional<Resource> released_by(const ParsedUnit& unit, const Stmt* node) {
  return released_by(api_name(unit, node));
}

StringRef direction_of(const CallExpr& copy) {
  const auto* kind = copy.getNumArgs() > 3
                         ? dyn_cast<DeclRefExpr>(copy.getArg(3)->IgnoreParenImpCasts())
                         : nullptr;
  return kind && isa<EnumConstantDecl>(kind->getDecl()) ? name_of(kind->getDecl()) : "";
}

bool is_null(const ParsedUnit& unit, const Expr* expression) {
  expression = expression->IgnoreParenCasts();
  if (const auto* list = dyn_cast<InitListExpr>(expression))
    return llvm::all_of(list->inits(), [&](const Expr* item) { return is_null(unit, item); });
  return isa<ImplicitValueInitExpr>(expression) ||
         expression->isNullPointerConstant(unit.ast, Expr::NPC_NeverValueDependent);
}

bool only_checks(const ParsedUnit& unit, const Stmt& statement, const CallExpr& call) {
  return !isa<DeclStmt>(statement) &&
         !unit.dormant.any(unit.locator.extent(statement.getSourceRange()),
                           Dormant::Kind::operand) &&
         SuccessPath(unit, call).is_empty(&statement);
}

void HostEffect::operator|=(const HostEffect& other) {
  queues_work |= other.queues_work;
  allocates |= other.allocates;
  makes_resources |= other.makes_resources;
}

HostEffect HostEffects::of(const Stmt* statement) {
  HostEffect effect;
  if (statement && !dormant_calls(unit_, unit_.locator.extent(statement->getSourceRange())).empty())
    return anything;
  walk(statement, [&](const Stmt& node) {
    if (isa<CUDAKernelCallExpr>(node)) {
      effect |= {.queues_work = true, .allocates = true};
    } else if (const auto* call = dyn_cast<CallExpr>(&node)) {
      effect |= of_call(call->getDirectCallee());
    } else if (const auto* construction = dyn_cast<CXXConstructExpr>(&node)) {
      effect |= of_call(construction->getConstructor());
      if (const CXXDestructorDecl* destructor =
              construction->getConstructor()->getParent()->getDestructor();
          destructor && unit_.locator.is_user(destructor->getLocation()))
        effect |= of_call(destructor);
    } else if (const auto* deletion = dyn_cast<CXXDeleteExpr>(&node)) {
      const QualType type = deletion->getDestroyedType();
      const CXXRecordDecl* record = type.isNull() ? nullptr : type->getAsCXXRecordDecl();
      if (record && record->hasDefinition() && !record->hasTrivialDestructor())
        effect |= of_call(record->getDestructor());
    } else if (const auto* argument = dyn_cast<CXXDefaultArgExpr>(&node)) {
      effect |= of(argument->getExpr());
    } else if (isa<CXXNewExpr>(node)) {
      effect.allocates = true;
    } else if (isa<CapturedStmt, AsmStmt>(node)) {
      effect = anything;
    }
  });
  return effect;
}

HostEffect HostEffects::of_call(const FunctionDecl* callee) {
  if (!callee) return anything;
  if (callee->isTrivial()) return {};
  if (unit_.locator.is_cuda(*callee) && name_of(callee).starts_with("cuda"))
    return effect_of_api(name_of(callee));
  if (!unit_.locator.is_user(callee->getCanonicalDecl()->getLocation()) || callee->getBuiltinID())
    return effect_of_library(*callee);
  const FunctionDecl* definition = callee->getDefinition();
  const auto* method = dyn_cast<CXXMethodDecl>(callee);
  if (!definition || (method && method->isVirtual()) || has_other_declaration(unit_, *definition))
    return anything;
  // A recursive call finds this first answer.
  if (const auto [entry, is_new] = known_.try_emplace(definition, anything); !is_new)
    return entry->second;
  HostEffect effect = of(definition->getBody());
  if (const auto* constructor = dyn_cast<CXXConstructorDecl>(definition))
    for (const CXXCtorInitializer* initialiser : constructor->inits())
      effect |= of(initialiser->getInit());
  return known_[definition] = effect;
}

}  // namespace kernport
