#include "analysis/block/plan.h"

#include <llvm/ADT/ScopeExit.h>

#include "analysis/core/waiting.h"

namespace kernport {

using namespace clang;

namespace {

// Each pass cuts the function anew, with the variables that the last found not to be uniform.
constexpr int most_cutting_passes = 32;
// Each pattern of argument shapes gives a function another twin.
constexpr size_t most_twins = 32;
constexpr const char* too_much_work = "its block form would take more work to plan than is allowed";

// Dormant code goes into regions, which no jump can leave.
llvm::Error check_dormant_code(const ParsedUnit& unit, Span body) {
  for (const Dormant& code : unit.dormant.in(body))
    if (code.may_jump())
      return llvm::make_error<Refusal>(code.place.file->token_from(code.place.begin)->span,
                                       "an inactive #if arm would need another plan");
  return llvm::Error::success();
}

// A kernel's own list of statements is cut at such a directive. A twin would repeat it.
llvm::Error check_directives(const ParsedUnit& unit, const FunctionDecl& function, Span body) {
  // In derived text the macros that a body uses are mostly expanded, and then none matters.
  if (unit.is_owned && llvm::none_of(body.file->tokens_in(body), [&](const Token& token) {
        return token.directive < 0 ? unit.dormant.is_macro(token.name)
                                   : !changes_macros(body.file->directives()[token.directive]);
      }))
    return llvm::Error::success();
  for (const Directive& directive : body.file->directives()) {
    if (!body.contains(directive.span) ||
        (!changes_macros(directive) && directive.name != "include"))
      continue;
    const auto holds_it = [&](const Stmt* statement) {
      return unit.locator.extent(statement->getSourceRange()).contains(directive.span);
    };
    const auto chooses_it = [&](const Conditional& conditional) {
      return body.contains(conditional.lines) && conditional.lines.contains(directive.span);
    };
    if (directive.name == "include" || space_of(function) != Space::kernel ||
        llvm::any_of(function.getBody()->children(), holds_it) ||
        llvm::any_of(body.file->conditionals(), chooses_it))
      return llvm::make_error<Refusal>(directive.span,
                                       "a directive that statements cannot move past");
  }
  return llvm::Error::success();
}

bool declares_waiting_destructor(EffectCache& effects, const Stmt* node) {
  const auto* statement = dyn_cast<DeclStmt>(node);
  return statement && llvm::any_of(statement->decls(), [&](const Decl* declaration) {
           const auto* variable = dyn_cast<VarDecl>(declaration);
           return variable && variable->getType().isDestructedType() &&
                  has(effects.of(node), Effects::waits);
         });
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
  if (const Stmt* object = find_node(body, [&](const Stmt* node) {
        return declares_waiting_destructor(planner.effects(), node);
      }))
    return refuse(unit, object->getBeginLoc(), "a constructor or destructor that waits");
  const Span text = unit.locator.extent(body->getSourceRange());
  if (llvm::Error error = check_directives(unit, function, text)) return error;
  return check_dormant_code(unit, text);
}

// What is carried may be copied, and a formula copies what it names.
llvm::Error check_bitwise_parameters(const ParsedUnit& unit, const BlockPlan& plan) {
  const auto is_bitwise = [](const Stmt* node) {
    return is_bitwise_parameter(variable_of(dyn_cast<DeclRefExpr>(node)));
  };
  for (const auto& [variable, carried] : plan.carried)
    if (is_bitwise_parameter(variable) ||
        (carried.kind == Carried::Kind::derived && find_node(variable->getInit(), is_bitwise)))
      return refuse(unit, variable->getLocation(),
                    "this would copy an argument of which CUDA passes the bytes");
  return llvm::Error::success();
}

}  // namespace

bool BlockPlanner::is_mask(const ParmVarDecl& parameter) const {
  const auto& function = *cast<FunctionDecl>(parameter.getDeclContext());
  if (!has_generic_operands_ || space_of(function) == Space::kernel || parameter.hasDefaultArg() ||
      !unit_.ast.hasSameUnqualifiedType(parameter.getType(), unit_.ast.UnsignedIntTy))
    return false;
  size_t as_mask = 0;
  for_each<CallExpr>(function.getBody(), [&](const CallExpr& call) {
    as_mask += tag_of_call(&call) == Tag::warp && call.getNumArgs() > 0 &&
               name_of(call.getDirectCallee()->getParamDecl(0)) == "mask" &&
               variable_of(call.getArg(0)) == &parameter;
  });
  const Span body = unit_.locator.extent(function.getBody()->getSourceRange());
  const auto is_name = [&](const Token& token) { return token.name == parameter.getName(); };
  return as_mask > 0 && body &&
         std::cmp_equal(as_mask, llvm::count_if(body.file->tokens_in(body), is_name)) &&
         LocalVariables(unit_, function).uses(parameter).size() == as_mask;
}

llvm::Expected<const BlockPlan*> BlockPlanner::plan(const FunctionDecl& function,
                                                    const std::vector<Shape>& parameter_shapes) {
  std::deque<BlockPlan>& plans = plans_[&function];
  for (const BlockPlan& known : plans)
    if (known.parameter_shapes == parameter_shapes) return &known;
  if (const auto refused = refusals_.find({&function, parameter_shapes});
      refused != refusals_.end())
    return llvm::make_error<Refusal>(refused->second);
  if (plans.size() == most_twins) return refuse(unit_, function.getLocation(), too_much_work);
  auto plan = plan_anew(function, parameter_shapes);
  if (plan) return &plans.emplace_back(std::move(*plan));
  return llvm::handleErrors(plan.takeError(), [&](std::unique_ptr<Refusal> refusal) {
    refusals_.try_emplace({&function, parameter_shapes}, *refusal);
    return llvm::Error(std::move(refusal));
  });
}

llvm::Expected<BlockPlan> BlockPlanner::plan_anew(const FunctionDecl& function,
                                                  const std::vector<Shape>& parameter_shapes) {
  if (llvm::is_contained(in_progress_, &function))
    return refuse(unit_, function.getLocation(), "a recursive function that waits");
  in_progress_.push_back(&function);
  const llvm::scope_exit leave([&] { in_progress_.pop_back(); });
  if (llvm::Error error = check_function(*this, function)) return error;

  Uniformity::Shapes least;
  for (const auto [parameter, shape] : llvm::zip(function.parameters(), parameter_shapes))
    least[parameter] = shape;
  for (int pass = 0; pass < most_cutting_passes; ++pass) {
    BlockPlan plan{&function, parameter_shapes};
    plan.locals = std::make_unique<LocalVariables>(unit_, function);
    for (const ParmVarDecl* parameter : function.parameters())
      if (is_mask(*parameter)) plan.masks.insert(parameter);
    plan.unseen_uses = find_unseen_uses(unit_, function, *plan.locals);
    for (const UnseenUse& use : plan.unseen_uses)
      if (use.may_write && !use.variable->getType()->isReferenceType())
        least[use.variable] = Shape::varying;
    const Uniformity uniformity(unit_, function, *plan.locals, effects_, least);
    if (!uniformity.is_settled()) break;
    std::vector<const VarDecl*> demoted;
    if (llvm::Error error = cut_into_steps(*this, uniformity, plan, demoted)) return error;
    for (const VarDecl* variable : demoted) least[variable] = Shape::varying;
    if (!demoted.empty()) continue;
    if (llvm::Error error = find_carried(*this, uniformity, plan)) return error;
    if (llvm::Error error = check_bitwise_parameters(unit_, plan)) return error;
    return plan;
  }
  return refuse(unit_, function.getLocation(), too_much_work);
}

}  // namespace kernport
