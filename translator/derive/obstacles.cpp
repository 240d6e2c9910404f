#include "derive/obstacles.h"

#include "analysis/block/convergence.h"
#include "analysis/core/waiting.h"
#include "derive/offload/device_code.h"

namespace kernport {

using namespace clang;

namespace {

// What a call of a library's function leads to.
enum class Need : uint8_t { nothing, grid_barrier, launch, host_api, heap, clock };

Need need_of(const ParsedUnit& unit, const FunctionDecl& function) {
  const StringRef name = name_of(&function);
  if (!is_runtimes(unit, function)) {
    if (function.isReplaceableGlobalAllocationFunction() ||
        (function.isExternC() && llvm::is_contained({"malloc", "calloc", "free"}, name)))
      return Need::heap;
    return Need::nothing;
  }
  if (name == "wait_for_grid" || name == "in_cooperative_launch") return Need::grid_barrier;
  if (name == "dispatch" || name == "launch_child") return Need::launch;
  if (name == "clock" || name == "clock64") return Need::clock;
  const EnumDecl* result = function.getReturnType()->getAsEnumDecl();
  return !function.hasBody() && name_of(result) == "Error" ? Need::host_api : Need::nothing;
}

bool holds_address(const Expr* initialiser) {
  return find_node(initialiser, [](const Stmt* node) {
    const auto* conversion = dyn_cast<CastExpr>(node);
    const auto* unary = dyn_cast<UnaryOperator>(node);
    return (unary && unary->getOpcode() == UO_AddrOf) ||
           (conversion && llvm::is_contained({CK_ArrayToPointerDecay, CK_FunctionToPointerDecay},
                                             conversion->getCastKind()));
  });
}

class ObstacleFinder {
 public:
  ObstacleFinder(const ParsedUnit& unit, EffectCache& effects, Model model)
      : unit_(unit), effects_(effects), model_(model) {}

  void add_entry(const FunctionDecl& entry, const ThreadFormKernels& in_thread_form) {
    const auto reason = in_thread_form.find(&entry);
    const bool is_thread_form = reason != in_thread_form.end();
    reached_.clear();
    calls_indirectly_ = false;
    visit(entry);
    // Such a call may also wait, but it is the cause to name.
    if (is_thread_form && model_ != Model::cpu && !calls_indirectly_)
      check_waits(entry, reason->second);
  }

  void add_variable(const VarDecl& variable) {
    const std::string name = variable.getNameAsString();
    if (variable.isConstexpr()) return;
    if (isa<VarTemplateSpecializationDecl>(variable))
      refuse(variable.getLocation(), Stopped::always,
             fmt::format("device variable that is a template, as '{}' is", name));
    if (is_managed(variable) && variable.getLocation().isMacroID())
      refuse(variable.getLocation(), Stopped::always,
             fmt::format("managed variable that a macro declares, as '{}' is", name));
    if (is_reached_by_pointer(variable, model_) && holds_pointer(variable.getType()) &&
        holds_address(variable.getInit()))
      refuse(variable.getLocation(), Stopped::always,
             fmt::format("way to give '{}' an address as its first value", name));
  }

  std::set<Obstacle> found;

 private:
  void refuse(SourceLocation where, Stopped stopped, const std::string& lack) {
    const char* const lacking = model_ == Model::cpu         ? "stdpar"
                                : model_ == Model::sycl      ? "SYCL"
                                : stopped == Stopped::on_gpu ? "OpenMP on a GPU"
                                                             : "OpenMP target";
    if (const Span place = unit_.locator.position(where))
      found.insert({place, stopped, fmt::format("{} has no {}", lacking, lack)});
  }

  // OpenMP's CPU device has the CPU back ends' workers.
  void refuse_without_workers(SourceLocation where, const std::string& lack) {
    refuse(where, model_ == Model::sycl ? Stopped::always : Stopped::on_gpu, lack);
  }

  void check_waits(const FunctionDecl& kernel, const std::string& reason) {
    for (const FunctionDecl* function : reached_) {
      if (!has(effects_.behaviour(*function).effects, Effects::spin)) continue;
      const Waits waits = find_waits(unit_, *function);
      for (const Stmt* loop : llvm::concat<const Stmt* const>(waits.spin_loops, waits.spin_jumps))
        return refuse_without_workers(
            loop->getBeginLoc(), "promise that other threads go on while this one waits for them");
    }
    if (!has(effects_.of(kernel), Effects::waits & ~Effects::opaque)) return;
    if (model_ != Model::sycl)
      return refuse_without_workers(
          kernel.getLocation(),
          "barrier or warp operation in a kernel that has no block form: " + reason);
    if (const SourceLocation wait = find_convergence(unit_, effects_, kernel, true).divergent_wait;
        wait.isValid())
      refuse(wait, Stopped::always,
             "wait that some threads of a block may miss, in a kernel that has no block form: " +
                 reason);
  }

  Need need_through_library(const FunctionDecl& function) {
    const auto [entry, is_new] = needs_.try_emplace(&function, need_of(unit_, function));
    if (!is_new || entry->second != Need::nothing || !function.hasBody()) return entry->second;
    for (const FunctionDecl* callee : behaviour_of(unit_, function.getBody()).callees)
      if (!needs_definition(unit_, *callee))
        if (const Need need = need_through_library(*callee); need != Need::nothing)
          return entry->second = need;
    return Need::nothing;
  }

  void check_library_call(SourceLocation where, const FunctionDecl& callee) {
    const Need need = need_through_library(callee);
    if (need == Need::grid_barrier && model_ == Model::cpu)
      refuse(where, Stopped::on_stdpar, "grid barrier, since blocks need not run at once");
    if (model_ == Model::cpu) return;
    if (need == Need::grid_barrier)
      refuse_without_workers(where, "grid barrier, since blocks need not run at once");
    if (need == Need::launch) refuse(where, Stopped::always, "launch from within a kernel");
    if (need == Need::host_api)
      refuse_without_workers(where, fmt::format("'{}' within a kernel", callee.getNameAsString()));
    if (need == Need::heap && model_ == Model::sycl)
      refuse(where, Stopped::always, "allocation within a kernel");
    if (need == Need::clock && model_ == Model::sycl)
      refuse(where, Stopped::always, "clock within a kernel");
  }

  void check_statement(const Stmt& node) {
    if (const auto* statement = dyn_cast<DeclStmt>(&node))
      for (const Decl* declaration : statement->decls())
        if (const auto* variable = dyn_cast<VarDecl>(declaration);
            variable && is_changing_static_local(*variable) &&
            !(model_ == Model::sycl && first_bytes_of(*variable)))
          refuse_without_workers(variable->getLocation(),
                                 fmt::format("such static variable within a kernel; declare '{}' "
                                             "outside the function, as a device variable",
                                             variable->getName()));
    const auto* call = dyn_cast<CallExpr>(&node);
    if (!call || model_ != Model::sycl ||
        isa<CXXPseudoDestructorExpr>(call->getCallee()->IgnoreParens()))
      return;
    const auto* method = dyn_cast_or_null<CXXMethodDecl>(call->getDirectCallee());
    const auto* member = dyn_cast<MemberExpr>(call->getCallee()->IgnoreParens());
    if (call->getDirectCallee() &&
        !(method && method->isVirtual() && !(member && member->hasQualifier())))
      return;
    calls_indirectly_ = true;
    refuse(call->getExprLoc(), Stopped::always,
           method ? "virtual call within a kernel" : "call through a pointer within a kernel");
  }

  void visit(const FunctionDecl& function) {
    if (!reached_.insert(&function)) return;
    const DeviceCode& code = code_.try_emplace(&function, unit_, function).first->second;
    if (model_ != Model::cpu)
      for (const Stmt* node : code.nodes) check_statement(*node);
    callers_.insert(&function);
    for (const auto& [callee, where] : code.calls) {
      const FunctionDecl* definition = callee->getDefinition();
      if (!needs_definition(unit_, *callee))
        check_library_call(where, *callee);
      else if (!definition && model_ != Model::cpu && !callee->isPureVirtual())
        refuse(where, Stopped::in_one_unit,
               fmt::format("call to another unit's '{}' without separable compilation (-rdc=true, "
                           "or kp_separable_compilation)",
                           callee->getNameAsString()));
      else if (model_ == Model::sycl && callers_.contains(definition))
        refuse(
            where, Stopped::always,
            fmt::format("recursion, and this call leads back to '{}'", callee->getNameAsString()));
      else if (definition && definition->getBody() && !definition->isDependentContext())
        visit(*definition);
    }
    callers_.erase(&function);
  }

  const ParsedUnit& unit_;
  EffectCache& effects_;
  Model model_;
  bool calls_indirectly_ = false;
  llvm::SetVector<const FunctionDecl*> reached_;
  llvm::DenseSet<const FunctionDecl*> callers_;
  std::map<const FunctionDecl*, DeviceCode> code_;
  std::map<const FunctionDecl*, Need> needs_;
};

}  // namespace

std::set<Obstacle> find_obstacles(const ParsedUnit& unit, const UnitIndex& index,
                                  EffectCache& effects, const ThreadFormKernels& in_thread_form,
                                  Model model) {
  ObstacleFinder finder(unit, effects, model);
  // A library's kernel calls the program's functors and lambdas.
  for (const FunctionDecl* function : index.concrete_functions)
    if (function->getOverloadedOperator() == OO_Call && function->isUsed() &&
        llvm::is_contained({Space::kernel, Space::device}, space_of(*function)))
      finder.add_entry(*function, in_thread_form);
  for (const NamedDecl* declaration : index.declarations)
    if (const auto* variable = dyn_cast<VarDecl>(declaration);
        model != Model::cpu && variable && variable->isUsed() && is_device_variable(*variable))
      finder.add_variable(*variable);
  return std::move(finder.found);
}

}  // namespace kernport
