#include "derive/idle_loops.h"

#include "analysis/core/side_effects.h"
#include "analysis/core/waiting.h"

namespace kernport {

using namespace clang;

namespace {

// Whether another round of the loop can go otherwise than the last only if another thread writes.
class IdleTest {
 public:
  IdleTest(const ParsedUnit& unit, EffectCache& effects, const LocalVariables& locals,
           const Stmt& loop)
      : unit_(unit), effects_(effects), side_effects_(unit), locals_(locals), loop_(loop) {}

  bool is_idle() {
    return !find_node(&loop_, [&](const Stmt* node) { return !changes_nothing(node); });
  }

 private:
  bool changes_nothing(const Stmt* node) {
    if (const Expr* target = target_of(node)) {
      const VarDecl* variable = variable_of(target);
      if (!variable || !(private_root(*target) || variable->hasAttr<CUDASharedAttr>()))
        return false;
      const auto* store = dyn_cast<BinaryOperator>(node);
      return (store && store->getOpcode() == BO_Assign && is_settled(*store->getRHS())) ||
             only_sets_pause(*variable);
    }
    if (isa<AsmStmt, AtomicExpr, CXXNewExpr, CXXDeleteExpr>(node)) return false;
    const auto* call = dyn_cast<CallExpr>(node);
    if (!call) return !isa<CXXConstructExpr>(node) || !side_effects_.may_write(*cast<Expr>(node));
    const FunctionDecl* callee = call->getDirectCallee();
    if (!callee) return false;
    if (!is_runtimes(unit_, *callee))
      return !side_effects_.may_write(*call) && !has(effects_.of(*callee), Effects::external);
    if (is_poll(unit_, *call))
      return llvm::all_of(call->arguments(), [&](auto* one) { return is_settled(*one); });
    return is_pause(call) || name_of(callee) == "yielding" || tag_of(callee) == Tag::fence ||
           tag_of(callee) == Tag::barrier || !side_effects_.may_write(*call);
  }

  bool is_pause(const Stmt* node) const {
    const auto* call = dyn_cast_or_null<CallExpr>(node);
    return call && llvm::is_contained({"nanosleep", "yield"}, name_of(call->getDirectCallee()));
  }

  // A value that no earlier round has a part in, or a plain copy of one.
  bool is_settled(const Expr& value) const {
    return variable_of(&value) || !find_node(&value, [&](const Stmt* node) {
             const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(node));
             return variable && variable->hasLocalStorage() &&
                    locals_.may_change(*variable, &loop_);
           });
  }

  // As the length of a back-off does.
  bool only_sets_pause(const VarDecl& variable) const {
    const auto sets_it = [&](const Stmt* node) {
      return variable_of(target_of(node)) == &variable;
    };
    return variable.hasLocalStorage() && llvm::all_of(locals_.uses(variable), [&](const auto& use) {
             if (!locals_.is_within(use.reference, &loop_)) return true;
             for (const Stmt* node = use.reference; node != &loop_; node = locals_.parent(node)) {
               if (is_pause(node) || (sets_it(node) && !isa<Expr>(locals_.parent(node)) &&
                                      loop_condition(loop_) != node))
                 return true;
               if (const auto* test = dyn_cast<IfStmt>(node))
                 return !test->getElse() && !jumps_out_of(test).any() &&
                        !find_node(test, [&](const Stmt* part) {
                          return target_of(part) && !sets_it(part);
                        });
             }
             return false;
           });
  }

  const ParsedUnit& unit_;
  EffectCache& effects_;
  SideEffects side_effects_;
  const LocalVariables& locals_;
  const Stmt& loop_;
};

}  // namespace

void mark_idle_loops(const ParsedUnit& unit, const UnitIndex& index, EffectCache& effects,
                     Rewriter& rewriter) {
  std::map<Span, bool> loops;  // All the instantiations of a template must agree.
  for (const FunctionDecl* function : index.concrete_functions) {
    if (space_of(*function) == Space::host || function->isConstexpr() ||
        !has(effects.behaviour(*function).effects, Effects::spin))
      continue;
    const LocalVariables locals(unit, *function);
    for (const Stmt* loop : find_waits(unit, *function).spin_loops)
      if (loop->getBeginLoc().isFileID() && !isa_and_nonnull<AttributedStmt>(locals.parent(loop)))
        loops.try_emplace(statement_span(unit, *loop), true).first->second &=
            IdleTest(unit, effects, locals, *loop).is_idle();
  }
  for (const auto& [span, is_idle] : loops)
    if (is_idle) rewriter.replace(span, {"derive.idle-loops", "loop"}, {{"code", span}});
}

}  // namespace kernport
