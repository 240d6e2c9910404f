// Where only some threads break out of a loop that waits, or return from it, they set a flag that
// the loop's condition tests.

#include "analysis/block/uniformity.h"
#include "derive/simplify/simplifier.h"

namespace kernport {

using namespace clang;

bool Simplifier::flag_exits(const Stmt& loop, const LocalVariables& locals,
                            const FunctionDecl& function) {
  const auto* counted = dyn_cast<ForStmt>(&loop);
  const auto* leading = dyn_cast<WhileStmt>(&loop);
  const Expr *condition = isa<CXXForRangeStmt>(loop) ? nullptr : loop_condition(loop),
             *next = counted ? counted->getInc() : nullptr;
  if (!text_of(condition) || waits(condition) || (next && (!text_of(next) || waits(next))) ||
      (counted && (counted->getConditionVariable() || waits(counted->getInit()))) ||
      (leading && leading->getConditionVariable()))
    return false;
  const Jumps jumps = jumps_out_of(loop_body(loop));
  const auto exits = llvm::to_vector(llvm::concat<const Stmt* const>(jumps.breaks, jumps.returns));
  const auto can_continue = [&](const Stmt* exit) {
    const Stmt* outer = exit;
    while (!is_loop(outer)) outer = locals.parent(outer);
    const auto* result = dyn_cast<ReturnStmt>(exit);
    return outer == &loop && statement_text(*exit) && !(result && result->getRetValue());
  };
  // A branch that this instantiation discards could hold another.
  const auto is_discarding = [](const Stmt* node) {
    return isa<IfStmt>(node) && cast<IfStmt>(node)->isConstexpr();
  };
  if (exits.empty() || !llvm::all_of(exits, can_continue) || find_node(&loop, is_discarding))
    return false;
  Uniformity::Shapes least;
  if (space_of(function) != Space::kernel)
    for (const ParmVarDecl* parameter : function.parameters()) least[parameter] = Shape::varying;
  const Uniformity uniformity(unit_, function, locals, effects_, std::move(least));
  const Span whole = statement_text(loop);
  if (!whole || llvm::all_of(exits, [&](const Stmt* exit) {
        return uniformity.is_reached_uniformly(exit, loop_body(loop));
      }))
    return false;

  const std::string flag = new_name("left", whole);
  const std::string after = jumps.returns.empty() ? "" : fmt::format(" if ({} == 2) return;", flag);
  if (!replace(whole, fmt::format("int {} = 0; ", flag) + Text(whole) + after)) return true;
  replace(text_of(condition), fmt::format("{} == 0 && (", flag) + Text(text_of(condition)) + ")");
  if (next)
    replace(text_of(next),
            fmt::format("{} != 0 ? void() : void((", flag) + Text(text_of(next)) + "))");
  for (const Stmt* exit : exits) {
    const std::string steps =
        fmt::format("{} = {}; continue;", flag, isa<ReturnStmt>(exit) ? 2 : 1);
    replace(statement_text(*exit),
            isa<CompoundStmt>(locals.parent(exit)) ? steps : "{ " + steps + " }");
  }
  return true;
}

}  // namespace kernport
