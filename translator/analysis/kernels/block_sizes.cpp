#include "analysis/kernels/block_sizes.h"

#include "analysis/core/unit_index.h"

namespace kernport {

using namespace clang;

namespace {

constexpr int64_t most_threads = 1024;

class Guesser {
 public:
  Guesser(const ParsedUnit& unit, const UnitIndex& index, const FunctionDecl& function)
      : unit_(unit), index_(index), function_(function) {}

  std::optional<std::array<unsigned, 3>> size(const Expr* expression) {
    std::array<int64_t, 3> extents = {0, 0, 0};
    read(expression, extents);
    if (llvm::any_of(extents, [](int64_t n) { return n < 1 || n > most_threads; }) ||
        extents[0] * extents[1] * extents[2] > most_threads)
      return std::nullopt;
    return {{static_cast<unsigned>(extents[0]), static_cast<unsigned>(extents[1]),
             static_cast<unsigned>(extents[2])}};
  }

 private:
  // The last value that the function gives the variable or its member, or else the first it has.
  const Expr* value_of(const VarDecl& variable, StringRef member = {}) {
    if (++steps_ > 64) return nullptr;
    const Expr* value =
        member.empty() && !isa<ParmVarDecl>(variable) ? variable.getAnyInitializer() : nullptr;
    if (const auto* parameter = dyn_cast<ParmVarDecl>(&variable); parameter && member.empty())
      for (const CallExpr* call : index_.calls)
        if (call->getDirectCallee() && !isa<CXXOperatorCallExpr>(call) &&
            call->getDirectCallee()->getDefinition() == parameter->getDeclContext())
          value = call->getArg(parameter->getFunctionScopeIndex());
    for_each<BinaryOperator>(function_.getBody(), [&](const BinaryOperator& assignment) {
      const auto* part = dyn_cast<MemberExpr>(assignment.getLHS());
      if (assignment.isAssignmentOp() && (part ? name_of(part->getMemberDecl()) : "") == member &&
          variable_of(part ? part->getBase() : assignment.getLHS()) == &variable)
        value = assignment.getOpcode() == BO_Assign ? assignment.getRHS() : nullptr;
    });
    return value;
  }

  // 0 if it is not known.
  int64_t number(const Expr* expression) {
    if (!expression || expression->isValueDependent()) return 0;
    if (Expr::EvalResult result; expression->EvaluateAsInt(result, unit_.ast))
      return std::min<uint64_t>(result.Val.getInt().getLimitedValue(), INT_MAX);
    expression = expression->IgnoreParenCasts();
    if (const VarDecl* variable = variable_of(expression)) return number(value_of(*variable));
    const auto* binary = dyn_cast<BinaryOperator>(expression);
    const int64_t left = binary ? number(binary->getLHS()) : 0,
                  right = binary ? number(binary->getRHS()) : 0;
    if (left == 0 || right == 0) return 0;
    return binary->getOpcode() == BO_Mul   ? std::min<int64_t>(left * right, INT_MAX)
           : binary->getOpcode() == BO_Div ? left / right
                                           : 0;
  }

  void read(const Expr* expression, std::array<int64_t, 3>& extents) {
    if (!expression) return;
    expression = expression->IgnoreImplicit()->IgnoreParenCasts();
    if (const VarDecl* variable = variable_of(expression)) {
      read(value_of(*variable), extents);
      for (const auto [extent, axis] : llvm::zip(extents, std::array{"x", "y", "z"}))
        if (const Expr* assigned = value_of(*variable, axis)) extent = number(assigned);
    } else if (const auto* construction = dyn_cast<CXXConstructExpr>(expression)) {
      if (construction->getNumArgs() == 1) return read(construction->getArg(0), extents);
      for (const auto [extent, argument] : llvm::zip(extents, construction->arguments()))
        extent = number(argument);
    }
  }

  const ParsedUnit& unit_;
  const UnitIndex& index_;
  const FunctionDecl& function_;
  int steps_ = 0;
};

const CallExpr* call_of_runtime(const ParsedUnit& unit, const Stmt* code, StringRef name) {
  return cast_or_null<CallExpr>(find_node(code, [&](const Stmt* node) {
    const auto* call = dyn_cast<CallExpr>(node);
    return call && name_of(call->getDirectCallee()) == name &&
           is_runtimes(unit, *call->getDirectCallee());
  }));
}

// The class of the functor that an argument of a launch is, or whose entry function it names.
const CXXRecordDecl* functor_of(const ParsedUnit& unit, const Expr& argument) {
  const CXXRecordDecl* functor = argument.getType()->getAsCXXRecordDecl();
  if (functor && !functor->isLambda()) return functor;
  functor = nullptr;
  for_each<DeclRefExpr>(&argument, [&](const DeclRefExpr& name) {
    const auto* entry = dyn_cast<FunctionDecl>(name.getDecl());
    if (const CallExpr* enter =
            entry && !functor ? call_of_runtime(unit, entry->getBody(), "enter") : nullptr)
      functor = enter->getDirectCallee()
                    ->getTemplateSpecializationArgs()
                    ->get(0)
                    .getAsType()
                    ->getAsCXXRecordDecl();
  });
  return functor;
}

}  // namespace

std::map<Span, SizeSet> guess_functor_block_sizes(const ParsedUnit& unit, const UnitIndex& index) {
  std::map<Span, SizeSet> sizes;
  for (const FunctionDecl* function : index.concrete_functions)
    for_each<CallExpr>(function->getBody(), [&](const CallExpr& launch) {
      const FunctionDecl* callee = launch.getDirectCallee();
      if (!llvm::is_contained({"launch", "launch_call"}, name_of(callee)) ||
          !is_runtimes(unit, *callee) || launch.getNumArgs() < 3)
        return;
      const VarDecl* named = variable_of(launch.getArg(1));
      const CallExpr* shape =
          call_of_runtime(unit, named ? named->getInit() : launch.getArg(1), "make_workdiv");
      const CXXRecordDecl* functor = shape ? functor_of(unit, *launch.getArg(2)) : nullptr;
      if (!functor) return;
      if (const auto size = Guesser(unit, index, *function).size(shape->getArg(1)))
        for (const NamedDecl* call :
             functor->lookup(unit.ast.DeclarationNames.getCXXOperatorName(OO_Call)))
          sizes[unit.locator.position(call->getLocation())].insert(*size);
    });
  return sizes;
}

BlockSizes guess_block_sizes(const ParsedUnit& unit, const UnitIndex& index) {
  BlockSizes sizes;
  for (const FunctionDecl* function : index.concrete_functions)
    for_each<CUDAKernelCallExpr>(function->getBody(), [&](const CUDAKernelCallExpr& launch) {
      if (!launch.getDirectCallee() || launch.getConfig()->getNumArgs() < 2) return;
      if (const auto size = Guesser(unit, index, *function).size(launch.getConfig()->getArg(1)))
        sizes[key_of(unit, *launch.getDirectCallee())].insert(*size);
    });
  return sizes;
}

}  // namespace kernport
