#include <clang/AST/ASTLambda.h>
#include <llvm/ADT/StringSwitch.h>

#include "analysis/lanes/warp_run.h"

namespace kernport {

using namespace clang;

namespace {

constexpr size_t most_call_depth = 24;
constexpr int64_t grid_extent = 4;

bool passes_code(const CallExpr& call) {
  return llvm::any_of(call.arguments(), [](const Expr* argument) {
    const CXXRecordDecl* record = argument->getType()->getAsCXXRecordDecl();
    return record && record->isLambda();
  });
}

}  // namespace

Sample WarpRun::builtin_variable(StringRef name, const void* key) {
  const Sample address = memory_.object(key, Kind::local);
  unsigned stride = 1;
  for (const auto [axis, extent] : llvm::enumerate(setting_.block_size)) {
    Sample value = name == "blockDim"
                       ? Sample::of(extent)
                       : Sample::of(name == "gridDim" ? grid_extent : 0, Origin::argument);
    if (name == "threadIdx") {
      value.origin = Origin::exact;
      for (const auto [lane, number] : llvm::enumerate(value.numbers))
        number = (setting_.warp * lane_count + static_cast<unsigned>(lane)) / stride % extent;
    }
    stride *= extent;
    memory_.store(Sample::of(static_cast<int64_t>(4 * axis), Origin::exact, address.object), value,
                  {nullptr, unit_.ast.UnsignedIntTy, ~0U});
  }
  return address;
}

// Nothing where the function's body is to be run.
std::optional<Sample> WarpRun::call_library(const CallExpr& call, ArrayRef<Sample> arguments) {
  const FunctionDecl& callee = *call.getDirectCallee();
  const StringRef name = name_of(&callee);
  if (const auto* method = dyn_cast<CXXMethodDecl>(&callee); method && is_runtimes(unit_, callee)) {
    const StringRef owner = name_of(method->getParent());
    const StringRef variable = llvm::StringSwitch<StringRef>(name)
                                   .Case("thread", "threadIdx")
                                   .Cases({"block", "index"}, "blockIdx")
                                   .Cases({"block_size", "size"}, "blockDim")
                                   .Case("grid_size", "gridDim")
                                   .Default("");
    if (!variable.empty() && (owner == "Acc" || owner == "Block"))
      return builtin_variable(variable, &callee);
  }
  if (name == "dynamic_shared") return memory_.object(nullptr, Kind::shared);
  if ((name == "yielding" || name == "lockstep") && !arguments.empty()) {
    if (name == "lockstep") return arguments[0];
    memory_.synchronise();
    return load(arguments[0], call, call.getArg(0)->getType());
  }
  if (passes_code(call) || name == "converge_warp") return std::nullopt;
  const Effects effects = effects_.of(callee);
  const auto address =
      llvm::find_if(call.arguments(), [](auto* one) { return one->getType()->isPointerType(); });
  if (has(effects, Effects::barrier | Effects::warp | Effects::spin)) {
    memory_.synchronise();
  } else if (has(effects, Effects::atomic) && address != call.arguments().end()) {
    const ptrdiff_t from_end = call.arguments().end() - address;
    return memory_.update(arguments.end()[-from_end],
                          {&call, (*address)->getType()->getPointeeType(), active_, true},
                          name.contains("cas") || name.contains("exch"));
  } else if (has(effects, Effects::fence)) {
    memory_.fence();
  } else if (!call.getType()->isRealFloatingType() || call.isGLValue()) {
    return std::nullopt;
  }
  Sample value = Sample::of(lane_count / 2, Origin::data);
  for (const Sample& argument : arguments) value = compute(BO_Xor, value, argument, {}, {}, {});
  return value;
}

Sample WarpRun::call(const CallExpr& call) {
  const FunctionDecl* callee = call.getDirectCallee();
  if (!callee) return evaluate_parts(call);
  if (const CXXOperatorCallExpr* copy = as_trivial_assignment(&call)) {
    const Expr &target = *copy->getArg(0), &source = *copy->getArg(1);
    const Sample value = load(evaluate(&source), source, source.getType());
    const Sample address = evaluate(&target);
    memory_.store(address, value, {&call, target.getType(), active_});
    return address;
  }
  const auto* member_call = dyn_cast<CXXMemberCallExpr>(&call);
  const bool has_object = isa<CXXOperatorCallExpr>(call) && isa<CXXMethodDecl>(callee);
  const Sample object = evaluate(member_call  ? member_call->getImplicitObjectArgument()
                                 : has_object ? call.getArg(0)
                                              : nullptr);
  std::vector<Sample> arguments;
  for (const Expr* argument : llvm::drop_begin(call.arguments(), has_object))
    arguments.push_back(evaluate(argument));
  if (!unit_.locator.is_user(callee->getLocation()) && !has_object)
    if (const std::optional<Sample> result = call_library(call, arguments)) return *result;
  return enter(*callee, call, object, arguments);
}

Sample WarpRun::construct(const Sample& address, const CXXConstructExpr& construction) {
  const CXXConstructorDecl& constructor = *construction.getConstructor();
  std::vector<Sample> arguments;
  for (const Expr* argument : construction.arguments()) arguments.push_back(evaluate(argument));
  if (constructor.isTrivial() && !arguments.empty()) {
    const Expr& source = *construction.getArg(0);
    memory_.store(address, load(arguments[0], source, source.getType()),
                  {&construction, construction.getType(), active_});
  } else if (!constructor.isTrivial() && !is_acc(construction.getType())) {
    enter(constructor, construction, address, arguments);
  }
  return address;
}

Sample WarpRun::enter(const FunctionDecl& function, const Expr& call, const Sample& object,
                      ArrayRef<Sample> arguments) {
  const FunctionDecl* definition = nullptr;
  const bool is_running =
      function.hasBody(definition) &&
      llvm::any_of(calls_, [&](const Site& site) { return site.function == definition; });
  if (!function.hasBody() || !definition->getBody() || is_running ||
      calls_.size() > most_call_depth || name_of(&function) == "converge_warp") {
    // The user's code in another unit may hold a barrier.
    if (needs_definition(unit_, function)) memory_.synchronise();
    return arguments.empty()
               ? Sample::of(0, Origin::data)
               : compute(BO_Xor, Sample::of(0, Origin::data), arguments[0], {}, {}, {});
  }
  for (const auto [parameter, argument] : llvm::zip(definition->parameters(), arguments))
    memory_.store(memory_.object(parameter, Kind::local), argument,
                  {&call, parameter->getType(), active_});
  const auto outer = std::tuple(active_, leavers_, this_, result_);
  calls_.back().expression = &call;
  calls_.push_back({definition, nullptr});
  if (!isLambdaCallOperator(definition)) this_ = object;
  leavers_ = {};
  result_ = {};
  if (const auto* constructor = dyn_cast<CXXConstructorDecl>(definition))
    for (const CXXCtorInitializer* part : constructor->inits())
      initialise(part->getMember() ? field_of(object, *part->getMember()) : object,
                 part->getMember() ? part->getMember()->getType() : part->getInit()->getType(),
                 part->getInit());
  execute(definition->getBody());
  const Sample result = result_;
  calls_.pop_back();
  std::tie(active_, leavers_, this_, result_) = outer;
  return result;
}

}  // namespace kernport
