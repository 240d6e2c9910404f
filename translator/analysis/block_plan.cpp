#include "analysis/block_plan.h"

#include <llvm/ADT/ScopeExit.h>

#include "analysis/waiting.h"

namespace kernport {

using namespace clang;

namespace {

// An arm that is inactive now could later change a variable that all threads share in block form.
llvm::Error check_inactive_arms(const ParsedUnit& unit, const BlockPlan& plan,
                                const Uniformity& uniformity) {
  const Span body = unit.locator.extent(plan.function->getBody()->getSourceRange());
  llvm::DenseSet<StringRef> shared;
  for (const Decl* declaration : plan.function->decls())
    if (const auto* variable = dyn_cast<VarDecl>(declaration))
      if (variable->hasLocalStorage() && uniformity.shape(*variable) <= Shape::uniform)
        shared.insert(name_of(variable));
  const auto changes = [](const Token& token) {
    const StringRef text = token.span.text();
    return text == "++" || text == "--" ||
           (text.ends_with("=") && !llvm::is_contained({"==", "!=", "<=", ">="}, text));
  };
  for (const Conditional& conditional : body.file->conditionals())
    for (const Arm& arm : conditional.arms) {
      if (!body.contains(arm.body) || unit.preprocessor.taken_arms.contains(arm.directive) ||
          arm.directive->span.text().ends_with("if 0"))
        continue;
      for (const Token& token : body.file->tokens_in(arm.body))
        if (token.name == "return" || (shared.contains(token.name) && changes((&token)[1])))
          return llvm::make_error<Refusal>(token.span,
                                           "an inactive #if arm would need another plan");
    }
  return llvm::Error::success();
}

llvm::Error check_function(BlockPlanner& planner, const FunctionDecl& function) {
  const ParsedUnit& unit = planner.unit();
  const Stmt* body = function.getBody();
  if (!body->getBeginLoc().isFileID() || !function.getLocation().isFileID())
    return refuse(unit, function.getLocation(), "a macro defines the function");
  if (const Stmt* jump = find_node(body, llvm::IsaPred<GotoStmt, IndirectGotoStmt>))
    return refuse(unit, jump->getBeginLoc(), "a goto");
  if (const Stmt* binding = find_node(body, [](const Stmt* node) {
        const auto* reference = dyn_cast<DeclRefExpr>(node);
        return reference && isa<BindingDecl>(reference->getDecl());
      }))
    return refuse(unit, binding->getBeginLoc(),
                  "a structured binding, which a lambda cannot capture");
  const Span text = unit.locator.extent(body->getSourceRange());
  for (const Directive& directive : text.file->directives())
    if (text.contains(directive.span) &&
        llvm::is_contained({"define", "undef", "include"}, directive.name))
      return llvm::make_error<Refusal>(directive.span,
                                       "a directive that statements cannot move past");
  const Waits waits = find_waits(unit, function);
  if (!waits.spin_loops.empty())
    return refuse(unit, waits.spin_loops[0]->getBeginLoc(),
                  "a loop that may wait for another thread");
  for (const auto& [effect, reason] :
       {std::pair(Effects::opaque, "a call of code that cannot be seen, and so may wait"),
        std::pair(Effects::spin, "a call that may wait for another thread")})
    if (const Stmt* call = find_node(body, [&, wanted = effect](const Stmt* node) {
          return isa<CallExpr, CXXConstructExpr>(node) && has(planner.effects().of(node), wanted);
        }))
      return refuse(unit, call->getBeginLoc(), reason);
  return llvm::Error::success();
}

}  // namespace

llvm::Expected<const BlockPlan*> BlockPlanner::plan(const FunctionDecl& function,
                                                    const std::vector<Shape>& parameter_shapes) {
  for (const BlockPlan& known : plans_)
    if (known.function == &function && known.parameter_shapes == parameter_shapes) return &known;
  if (llvm::is_contained(in_progress_, &function))
    return refuse(unit_, function.getLocation(), "a recursive function that waits");
  in_progress_.push_back(&function);
  const llvm::scope_exit leave([&] { in_progress_.pop_back(); });
  if (llvm::Error error = check_function(*this, function)) return error;

  Uniformity::Shapes least;
  for (const auto [parameter, shape] : llvm::zip(function.parameters(), parameter_shapes))
    least[parameter] = shape;
  while (true) {
    BlockPlan plan{&function, parameter_shapes};
    plan.locals = std::make_unique<LocalVariables>(function);
    const Uniformity uniformity(unit_, function, *plan.locals, effects_, least);
    std::vector<const VarDecl*> demoted;
    if (llvm::Error error = cut_into_steps(*this, uniformity, plan, demoted)) return error;
    for (const VarDecl* variable : demoted) least[variable] = Shape::varying;
    if (!demoted.empty()) continue;
    if (llvm::Error error = find_carried(*this, uniformity, plan)) return error;
    if (llvm::Error error = check_inactive_arms(unit_, plan, uniformity)) return error;
    return &plans_.emplace_back(std::move(plan));
  }
}

}  // namespace kernport
