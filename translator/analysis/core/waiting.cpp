#include "analysis/core/waiting.h"

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/SetVector.h>

#include "analysis/core/local_variables.h"
#include "analysis/core/ptx.h"

namespace kernport {

using namespace clang;

namespace {

// Whether the node reads memory in a way that is meant to show other threads' stores.
bool polls(const ParsedUnit& unit, const Stmt* node, llvm::DenseSet<const FunctionDecl*>& seen) {
  if (is_volatile_load(node)) return true;
  if (const auto* assembly = dyn_cast<AsmStmt>(node))
    return has(effects_of_ptx(*assembly), Effects::volatile_access);
  const auto* call = dyn_cast<CallExpr>(node);
  const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
  if (!callee) return false;
  const StringRef name = name_of(callee);
  if (tag_of(callee) == Tag::atomic || name == "__ldcv" || name == "__ldcg") return true;
  if (const auto known = unit.polling.find(callee); known != unit.polling.end())
    return known->second;
  if (!seen.insert(callee).second ||
      !find_node(callee->getBody(), [&](const Stmt* inner) { return polls(unit, inner, seen); }))
    return false;
  return unit.polling[callee] = true;
}

bool polls(const ParsedUnit& unit, const Stmt* node) {
  llvm::DenseSet<const FunctionDecl*> seen;
  if (polls(unit, node, seen)) return true;
  for (const FunctionDecl* function : seen) unit.polling[function] = false;
  return false;
}

// A call of a fence, or of a function that is only another name for one.
bool is_fence(const Stmt* node, int depth = 0) {
  constexpr int deepest_wrapper = 8;
  if (tag_of_call(node) == Tag::fence) return true;
  const auto* call = dyn_cast<CallExpr>(node);
  const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
  const auto* body = callee ? dyn_cast_or_null<CompoundStmt>(callee->getBody()) : nullptr;
  return body && body->size() == 1 && depth < deepest_wrapper &&
         find_node(
             body, [&](const Stmt* inner) { return is_fence(inner, depth + 1); }) &&
         !find_node(body, is_loop);
}

class SpinTest {
 public:
  SpinTest(const ParsedUnit& unit, const LocalVariables& locals, const Stmt& loop)
      : unit_(unit), locals_(locals), loop_(loop) {}

  bool may_spin() {
    if (isa<CXXForRangeStmt>(loop_)) return false;
    has_barrier_ = has_call(Tag::barrier);
    // Such loops mostly do work, and wait only if they look at one place again and again.
    is_strict_ = has_barrier_;
    find_polled_variables();
    if (depends_on_poll(loop_condition(loop_))) return true;
    if (is_counted()) {
      is_strict_ = true;
      find_polled_variables();
    }
    // A fence makes the compiler load a plain variable anew in each round.
    if (!is_strict_ && find_node(&loop_, [](const Stmt* node) { return is_fence(node); }))
      return true;
    const Jumps jumps = jumps_out_of(loop_body(loop_));
    return llvm::any_of(
        llvm::concat<const Stmt* const>(jumps.breaks, jumps.returns, jumps.gotos, jumps.continues),
        [&](const Stmt* jump) { return is_guarded_by_poll(jump); });
  }

 private:
  void find_polled_variables() {
    polled_.clear();
    for (size_t known = -1; known != polled_.size();) {
      known = polled_.size();
      walk(&loop_, [&](const Stmt& node) { spread(node); });
    }
  }

  // A barrier already lets the rest of the block run, so with one a poll of shared memory is no
  // wait.
  bool polls_one_place(const Stmt* node) const {
    const auto* call = dyn_cast<CallExpr>(node);
    const auto names_shared = [](const Stmt* part) {
      const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(part));
      return variable && variable->hasAttr<CUDASharedAttr>();
    };
    const auto is_declared_inside = [&](const Stmt* part) {
      const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(part));
      return variable && variable->hasInit() && locals_.is_within(variable->getInit(), &loop_);
    };
    return isa<Expr>(node) && !changes_in_loop(cast<Expr>(node)) &&
           !find_node(node, is_declared_inside) &&
           !(has_barrier_ && find_node(node, names_shared)) &&
           (tag_of_call(call) != Tag::atomic || is_poll(unit_, *call));
  }

  bool has_call(Tag tag) const {
    return find_node(&loop_, [&](const Stmt* node) { return tag_of_call(node) == tag; });
  }

  bool changes_in_loop(const Expr* expression) const {
    return find_node(expression, [&](const Stmt* node) {
      const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(node));
      return variable && variable->hasLocalStorage() && locals_.may_change(*variable, &loop_);
    });
  }

  // A compare-and-swap that is tried again with another expected value or another address ends
  // without any other thread's help.
  bool is_retry(const Stmt* node) const {
    const auto* call = dyn_cast<CallExpr>(node);
    return tag_of_call(call) == Tag::atomic && call->getNumArgs() == 3 &&
           (changes_in_loop(call->getArg(0)) || changes_in_loop(call->getArg(1)));
  }

  bool is_counted() const {
    const auto* counted = dyn_cast<ForStmt>(&loop_);
    if (!counted || !counted->getInc()) return false;
    const VarDecl* counter = variable_of(assigned_by(counted->getInc()));
    return counter && !locals_.may_change(*counter, counted->getBody()) &&
           find_node(counted->getCond(), [&](const Stmt* node) {
             return variable_of(dyn_cast<DeclRefExpr>(node)) == counter;
           });
  }

  bool depends_on_poll(const Stmt* root) const {
    return find_node(root, [&](const Stmt* node) {
      return polled_.contains(variable_of(dyn_cast<DeclRefExpr>(node))) ||
             (polls(unit_, node) && !is_retry(node) && (!is_strict_ || polls_one_place(node)));
    });
  }

  bool is_guarded_by_poll(const Stmt* node) const {
    for (; node && node != &loop_; node = locals_.parent(node)) {
      const Expr* condition = nullptr;
      if (const auto* branch = dyn_cast<IfStmt>(node)) condition = branch->getCond();
      if (const auto* choice = dyn_cast<SwitchStmt>(node)) condition = choice->getCond();
      if (depends_on_poll(condition)) return true;
    }
    return false;
  }

  void spread(const Stmt& node) {
    if (const auto* declarations = dyn_cast<DeclStmt>(&node))
      for (const Decl* declaration : declarations->decls())
        if (const auto* variable = dyn_cast<VarDecl>(declaration))
          if (depends_on_poll(variable->getInit())) polled_.insert(variable);
    const auto* reference = dyn_cast<DeclRefExpr>(&node);
    const VarDecl* variable = variable_of(reference);
    // Device code cannot store what it has polled in a constant, wherever its address goes.
    if (!variable || variable->hasAttr<CUDAConstantAttr>() ||
        variable->getType().isConstant(unit_.ast))
      return;
    const Access access = locals_.access_of(*reference);
    if (access != Access::write && access != Access::escape) return;
    const Stmt* whole = reference;
    while (isa_and_nonnull<Expr, AsmStmt>(locals_.parent(whole))) whole = locals_.parent(whole);
    if (depends_on_poll(whole) || is_guarded_by_poll(whole)) polled_.insert(variable);
  }

  const ParsedUnit& unit_;
  const LocalVariables& locals_;
  const Stmt& loop_;
  llvm::DenseSet<const VarDecl*> polled_;
  bool has_barrier_ = false, is_strict_ = false;
};

// The statement that runs after this one, looking out of branches but not round loops.
const Stmt* successor(const LocalVariables& locals, const Stmt* node) {
  for (const Stmt* parent = locals.parent(node); parent && !is_loop(parent);
       node = parent, parent = locals.parent(node))
    if (const auto* block = dyn_cast<CompoundStmt>(parent); block && node != block->body_back())
      return *std::next(llvm::find(block->body(), node));
  return nullptr;
}

bool precedes_synchronisation(const LocalVariables& locals, const Stmt* node) {
  const Tag tag = tag_of_call(successor(locals, node));
  return tag == Tag::barrier || tag == Tag::warp;
}

// A template that names its warp operations does not come to count on lanes keeping in step by
// being given a volatile type.
bool is_volatile_by_chance(const FunctionDecl& function, const Expr& target) {
  return !target.getType().isLocalVolatileQualified() &&
         isa<SubstTemplateTypeParmType>(target.getType()) &&
         find_node(function.getBody(), [](const Stmt* node) {
           return tag_of_call(node) == Tag::warp &&
                  name_of(cast<CallExpr>(node)->getDirectCallee()).contains("sync");
         });
}

bool is_lockstep_store(const FunctionDecl& function, const LocalVariables& locals,
                       const BinaryOperator& store) {
  const Expr* target = assigned_by(&store);
  if (!target || !target->getType().isVolatileQualified() || variable_of(target)) return false;
  if (precedes_synchronisation(locals, &store) || is_volatile_by_chance(function, *target))
    return false;
  if (find_node(&store, is_volatile_load)) return true;
  // A plain store through a kernel's parameter publishes a result to other blocks.
  const VarDecl* base =
      variable_of(cast_or_null<Expr>(find_node(target, llvm::IsaPred<DeclRefExpr>)));
  const auto* owner = base ? dyn_cast<FunctionDecl>(base->getDeclContext()) : nullptr;
  return !isa_and_nonnull<ParmVarDecl>(base) || !owner || space_of(*owner) != Space::kernel;
}

}  // namespace

bool is_poll(const ParsedUnit& unit, const CallExpr& call) {
  if (tag_of_call(&call) != Tag::atomic) return false;
  const std::string name = name_of(call.getDirectCallee()).lower();
  const auto is_named = [&](StringRef part) { return StringRef(name).contains(part); };
  if (llvm::any_of(std::array{"cas", "exch", "load", "or", "and", "min", "max"}, is_named))
    return !is_named("xor") && !is_named("store");
  Expr::EvalResult amount;
  return call.getNumArgs() > 0 &&
         call.getArg(call.getNumArgs() - 1)->EvaluateAsInt(amount, unit.ast) &&
         amount.Val.getInt() == 0;
}

Waits find_waits(const ParsedUnit& unit, const FunctionDecl& function) {
  Waits waits;
  const Stmt* body = function.getBody();
  const auto matters = [&](const Stmt* node) {
    const Expr* target = assigned_by(node);
    return polls(unit, node) || unit.in_step.contains(node) || is_fence(node) ||
           (target && target->getType().isVolatileQualified());
  };
  if (space_of(function) == Space::host || !find_node(body, matters)) return waits;

  const LocalVariables locals(unit, function);
  llvm::SetVector<const Stmt*> divergences;
  walk(body, [&](const Stmt& node) {
    if (is_loop(&node) && SpinTest(unit, locals, node).may_spin())
      waits.spin_loops.push_back(&node);
    if (const auto* jump = dyn_cast<GotoStmt>(&node);
        jump && unit.ast.getSourceManager().isBeforeInTranslationUnit(
                    jump->getLabel()->getLocation(), jump->getGotoLoc()))
      waits.spin_jumps.push_back(jump);
    const auto* store = dyn_cast<BinaryOperator>(&node);
    if (!store || !(unit.is_owned ? unit.in_step.contains(store)
                                  : is_lockstep_store(function, locals, *store)))
      return;
    waits.lockstep_stores.push_back(store);
    for (const Stmt* outer = store; outer; outer = locals.parent(outer))
      if ((isa<IfStmt, SwitchStmt>(outer) || is_loop(outer)) &&
          isa<CompoundStmt>(locals.parent(outer)) && !precedes_synchronisation(locals, outer) &&
          (space_of(function) != Space::kernel || outer != cast<CompoundStmt>(body)->body_back()))
        divergences.insert(outer);
  });
  waits.divergences.assign(divergences.begin(), divergences.end());
  return waits;
}

}  // namespace kernport
