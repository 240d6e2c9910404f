// Cuts a function's statements into steps.

#include "analysis/block_plan.h"
#include "analysis/block_tuning.h"
#include "analysis/waiting.h"

namespace kernport {

using namespace clang;
using llvm::Error;

namespace {

using Kind = Step::Kind;
constexpr Effects synchronises = Effects::barrier | Effects::warp | Effects::lockstep;

constexpr const char* guard_benefit = "its bounds check becomes the end of a loop on a CPU";

// Where a list of statements stands.
struct Place {
  bool is_tail = false;       // The function ends with it.
  bool is_top = false;        // Every thread that is left runs it, at most once.
  bool is_loop_body = false;  // Of a uniform loop.
  bool is_partial = false;    // Only some threads run it.
};

class Cutter {
 public:
  Cutter(BlockPlanner& planner, const Uniformity& uniformity, BlockPlan& plan,
         std::vector<const VarDecl*>& demoted)
      : planner_(planner),
        unit_(planner.unit()),
        uniformity_(uniformity),
        locals_(*plan.locals),
        tuning_(planner, uniformity, locals_),
        plan_(plan),
        demoted_(demoted) {
    for (const BinaryOperator* store : find_waits(unit_, *plan.function).lockstep_stores)
      lockstep_values_.insert(store->getRHS());
  }

  Error cut_body(const Stmt& body, Place place, std::vector<Step>& steps, Span* closing = nullptr) {
    auto items = items_of(unit_, body);
    if (!items) return items.takeError();
    if (closing) *closing = items->closing_comments;
    return cut(items->items, place, steps);
  }

 private:
  Error no(const Stmt* where, std::string reason) const {
    return refuse(unit_, where->getBeginLoc(), std::move(reason));
  }

  void gain(const char* benefit) {
    if (plan_.benefit.empty()) plan_.benefit = benefit;
  }

  bool is_collective(const Stmt* node) const {
    const auto* call = dyn_cast<CallExpr>(node);
    return lockstep_values_.contains(node) ||
           (call && call->getDirectCallee() &&
            has(planner_.effects().of(*call->getDirectCallee()), synchronises));
  }

  bool waits(const Stmt* node) const {
    return has(planner_.effects().of(node), synchronises) ||
           find_node(node, [&](const Stmt* inner) { return lockstep_values_.contains(inner); });
  }
  bool waits(const Item& item) const {
    return llvm::any_of(item.code(), [&](const Stmt* node) { return waits(node); });
  }

  Value value(const Item& item) const {
    Value all;
    for (const Stmt* node : item.code()) {
      const Value part = uniformity_.value(node);
      all = {std::max(all.shape, part.shape), all.reads_memory || part.reads_memory,
             all.writes_uniform || part.writes_uniform, all.has_effects || part.has_effects};
    }
    if (item.declarator)
      all.shape = std::max(all.shape, uniformity_.shape(*item.declarator->variable));
    if (holds_unseen_code(item)) all.shape = Shape::varying;
    return all;
  }

  bool names_unseen_variable(Span text) const {
    return llvm::any_of(plan_.unseen_uses, [&](const UnseenUse& use) {
      return text.contains(use.token) && uniformity_.shape(*use.variable) > Shape::uniform;
    });
  }

  bool holds_unseen_code(const Item& item) const {
    if (item.declarator)
      return names_unseen_variable(item.declarator->specifiers) ||
             names_unseen_variable(item.declarator->whole);
    if (names_unseen_variable(item.text)) return true;
    if (isa<DeclStmt>(item.statement()) && item.is_plain) return false;
    return !dormant_code(unit_, item.text).empty() ||
           find_node(item.statement(), [&](const Stmt* node) { return discards_branch(node); });
  }

  bool discards_branch(const Stmt* node) const {
    const auto* branch = dyn_cast<IfStmt>(node);
    if (!branch || !branch->isConstexpr() || !plan_.function->isTemplateInstantiation())
      return false;
    return branch->getElseLoc().isValid() ||
           branch->getNondiscardedCase(unit_.ast) != branch->getThen();
  }

  static Jumps jumps(const Item& item) {
    Jumps all;
    for (const Stmt* statement : item.statements) {
      const Jumps found = jumps_out_of(statement);
      llvm::append_range(all.breaks, found.breaks);
      llvm::append_range(all.continues, found.continues);
      llvm::append_range(all.returns, found.returns);
    }
    return all;
  }

  // The uniform variables from outside `roots` that they change.
  std::vector<const VarDecl*> uniform_writes(ArrayRef<const Stmt*> roots) const {
    llvm::DenseSet<const Decl*> own;
    std::vector<const VarDecl*> written;
    for (const Stmt* root : roots)
      walk(root, [&](const Stmt& node) {
        if (const auto* statement = dyn_cast<DeclStmt>(&node)) own.insert_range(statement->decls());
        const auto* reference = dyn_cast<DeclRefExpr>(&node);
        const VarDecl* variable = reference ? private_root(*reference) : nullptr;
        if (variable && !own.contains(variable) && uniformity_.shape(*variable) <= Shape::uniform &&
            locals_.access_of(*reference) == Access::write)
          written.push_back(variable);
      });
    return written;
  }

  // A uniform variable that a region declares or changes would be changed by every thread.
  void demote_writes(ArrayRef<const Stmt*> roots) {
    llvm::append_range(demoted_, uniform_writes(roots));
  }

  Operand operand(const Expr& expression, bool may_be_variable = true) {
    const Value found = uniformity_.value(&expression);
    Operand result{&expression, Operand::Kind::computed, {}, found.shape};
    const bool uses_result =
        find_node(&expression, [&](const Stmt* node) { return is_collective(node); });
    const VarDecl* variable = variable_of(expression.IgnoreUnlessSpelledInSource());
    if (found.is_uniform() && !found.writes_uniform && !uses_result)
      result.kind = Operand::Kind::uniform;
    else if (may_be_variable && variable && variable->hasLocalStorage() &&
             unit_.ast.hasSameUnqualifiedType(variable->getType().getNonReferenceType(),
                                              expression.getType()))
      result.kind = Operand::Kind::variable;
    else
      demote_writes({&expression});
    return result;
  }

  // Whether the call also gets the argument's variable by a reference that can change it.
  static bool is_passed_twice(const CallExpr& call, const Expr& argument) {
    return llvm::any_of(call.arguments(), [&](const Expr* other) {
      return other != &argument && other->isLValue() && !other->getType().isConstQualified() &&
             variable_of(other) == variable_of(argument.IgnoreUnlessSpelledInSource());
    });
  }

  Error plan_twin(const CallExpr& call, Collective& collective) {
    const FunctionDecl& callee = *call.getDirectCallee()->getDefinition();
    const FunctionDecl& written = pattern_of(callee);
    if (isa<CXXMethodDecl>(callee) || isa<CXXOperatorCallExpr>(call) || callee.isVariadic() ||
        callee.isExternC() || space_of(callee) != Space::device ||
        callee.getReturnType()->isReferenceType() || written.getPreviousDecl() ||
        written.getNumParams() != callee.getNumParams() ||
        written.isFunctionTemplateSpecialization())
      return no(&call,
                "a call of a function that waits and is not a plain device function, defined "
                "before its use");
    std::vector<Shape> shapes;
    for (const auto [argument, parameter] : llvm::zip(call.arguments(), callee.parameters())) {
      Operand passed = operand(*argument);
      const QualType type = parameter->getType();
      const bool is_changed = type->isReferenceType() && !type->getPointeeType().isConstQualified();
      if (passed.kind != Operand::Kind::uniform && is_changed &&
          passed.kind != Operand::Kind::variable)
        return no(argument,
                  "a reference that differs between threads is passed to a function that waits");
      if (passed.kind == Operand::Kind::computed && type->isReferenceType() &&
          !isa<MaterializeTemporaryExpr>(argument) && !private_root(*argument))
        return no(argument, "a reference to memory is passed to a function that waits");
      if (passed.kind == Operand::Kind::variable && is_passed_twice(call, *argument)) {
        if (!type->isReferenceType())
          passed.kind = Operand::Kind::computed;
        else if (!type->getPointeeType()->isScalarType() || !is_changed)
          return no(argument, "one variable is passed twice to a function that waits");
      }
      if (isa<CXXDefaultArgExpr>(argument) && passed.kind != Operand::Kind::uniform)
        return no(&call, "a default argument that differs between threads");
      if (passed.kind != Operand::Kind::uniform && !is_changed &&
          (passed.shape != Shape::linear || !type->isScalarType()))
        passed.shape = Shape::varying;
      shapes.push_back(passed.kind == Operand::Kind::uniform ? Shape::uniform : passed.shape);
      collective.operands.push_back(passed);
    }
    return planner_.plan(callee, shapes).moveInto(collective.twin);
  }

  Error plan_collective(const Expr& expression) {
    Collective collective{&expression};
    const auto* call = dyn_cast<CallExpr>(&expression);
    if (lockstep_values_.contains(&expression)) {
      if (call && call->getDirectCallee() &&
          has(planner_.effects().of(*call->getDirectCallee()), synchronises))
        return no(call, "a volatile store of a collective's result");
      collective.is_lockstep = true;
      collective.operands.push_back({&expression});
      demote_writes({&expression});
    } else if (!call->getRParenLoc().isFileID()) {
      return refuse_macro(unit_, call->getRParenLoc());
    } else if (tag_of_call(call) == Tag::none) {
      if (Error error = plan_twin(*call, collective)) return error;
    } else {
      for (const Expr* argument : call->arguments())
        if (!isa<CXXDefaultArgExpr>(argument)) collective.operands.push_back(operand(*argument));
    }
    gain("it is cut into regions at its barriers and warp operations");
    plan_.collectives.insert({&expression, std::move(collective)});
    return Error::success();
  }

  // Finds the collectives of an expression, inner ones first. They can run before it if it always
  // evaluates them and does nothing else first.
  Error take_collectives(const Stmt* node, std::vector<const Expr*>& found) {
    if (!node || !waits(node)) return Error::success();
    const auto* binary = dyn_cast<BinaryOperator>(node);
    const bool is_ordered = isa<AbstractConditionalOperator>(node) ||
                            (binary && (binary->isLogicalOp() || binary->isCommaOp()));
    const size_t before = found.size();
    if (isa<LambdaExpr, StmtExpr>(node)) return no(node, "a lambda that waits");
    for (const Stmt* child : node->children()) {
      if (is_ordered && child != *node->child_begin() && waits(child))
        return no(child, "a barrier or warp operation that only part of an expression reaches");
      if (!is_ordered && !is_collective(node) && child && !waits(child) &&
          uniformity_.value(child).has_effects)
        return no(child, "a side effect beside a barrier or warp operation in one expression");
      if (Error error = take_collectives(child, found)) return error;
    }
    if (is_collective(node)) {
      found.push_back(cast<Expr>(node));
      return plan_collective(*found.back());
    }
    return found.size() > before ? Error::success()
                                 : no(node, "a constructor or destructor that waits");
  }

  // In uniform code a barrier's vote can stay where it is, which a loop's condition needs.
  Error keep_in_place(const Stmt* node) {
    Error error = Error::success();
    walk(node, [&](const Stmt& inner) {
      if (error || !is_collective(&inner)) return;
      error = tag_of_call(&inner) == Tag::barrier &&
                      llvm::none_of(inner.children(), [&](const Stmt* part) { return waits(part); })
                  ? plan_collective(cast<Expr>(inner))
                  : no(&inner, "a barrier's vote depends on another barrier or a warp operation");
      if (!error) plan_.collectives.back().second.is_in_place = true;
    });
    return error;
  }

  static bool mentions(const Step& region, StringRef name) {
    return llvm::any_of(region.items, [&](const Item& item) {
      const Span text = item.is_split ? item.declarator->whole : item.text;
      return llvm::any_of(text.file->tokens_in(text),
                          [&](const Token& t) { return t.name == name; }) ||
             llvm::any_of(item.code(), [&](const Stmt* root) {
               return find_node(root, [&](const Stmt* node) {
                 const auto* reference = dyn_cast<DeclRefExpr>(node);
                 return reference && name_of(reference->getDecl()) == name;
               });
             });
    });
  }

  // A declaration that reads no memory goes before the open region, rather than cutting it.
  void add_once(const Item& item, Value found, std::vector<Step>& steps) {
    const auto* statement = item.is_plain ? dyn_cast<DeclStmt>(item.statement()) : nullptr;
    const bool moves_up =
        statement && found.is_pure() && !steps.empty() && steps.back().kind == Kind::region &&
        !steps.back().is_sealed && llvm::none_of(statement->decls(), [&](const Decl* declaration) {
          const bool is_ours = !item.declarator || item.declarator->variable == declaration;
          return is_ours && mentions(steps.back(), name_of(dyn_cast<NamedDecl>(declaration)));
        });
    steps.insert(steps.end() - moves_up, Step{Kind::once, {item}});
  }

  void add_to_region(const Item& item, std::vector<Step>& steps,
                     std::vector<const Expr*> collectives = {}) {
    if (!collectives.empty() || steps.empty() || steps.back().kind != Kind::region ||
        steps.back().is_sealed)
      steps.push_back({Kind::region, {}, std::move(collectives)});
    steps.back().items.push_back(item);
    steps.back().is_sealed = llvm::any_of(steps.back().collectives, [&](const Expr* collective) {
      return lockstep_values_.contains(collective);
    });
  }

  Error cut_simple(const Item& item, std::vector<Step>& steps) {
    if (item.is_directive) {
      steps.push_back({Kind::once, {item}});
      return Error::success();
    }
    const Value found = value(item);
    const bool is_waiting = waits(item);
    const Expr* expression = item.is_plain ? dyn_cast<Expr>(item.statement()) : nullptr;
    if (is_waiting && !expression && !item.declarator)
      return item.statement()->getBeginLoc().isMacroID() || !item.is_plain
                 ? refuse_macro(unit_, find_node(item.statement(),
                                                 [&](const Stmt* node) {
                                                   return waits(node) ||
                                                          node == item.statements.back();
                                                 })
                                           ->getBeginLoc())
                 : no(item.statement(),
                      "a statement of this kind holds a barrier or warp operation");
    if (found.is_uniform() && !jumps(item).any() && !item.text.text().starts_with("#")) {
      for (const Stmt* node : item.code())
        if (Error error = keep_in_place(node)) return error;
      add_once(item, found, steps);
      return Error::success();
    }
    std::vector<const Expr*> collectives;
    for (const Stmt* node : is_waiting ? item.code() : SmallVector<const Stmt*, 1>())
      if (Error error = take_collectives(node, collectives)) return error;
    if (expression && !collectives.empty() && expression->IgnoreImplicit() == collectives.back()) {
      plan_.collectives[collectives.back()].is_in_place = true;
      collectives.pop_back();
      steps.push_back({Kind::once, {item}, collectives});
      return Error::success();
    }
    demote_leaf(item);
    add_to_region(item, steps, collectives);
    return Error::success();
  }

  void demote_leaf(const Item& item) {
    demote_writes(item.code());
    for (const Stmt* statement : item.statements)
      if (const auto* declarations = dyn_cast<DeclStmt>(statement))
        for (const Decl* declaration : declarations->decls())
          if (const auto* variable = dyn_cast<VarDecl>(declaration))
            if ((!item.declarator || item.declarator->variable == variable) &&
                variable->hasLocalStorage() && uniformity_.shape(*variable) <= Shape::uniform)
              demoted_.push_back(variable);
  }

  Error check_header(const Stmt& statement, SourceLocation close) const {
    if (!close.isFileID()) return refuse_macro(unit_, close);
    const auto* branch = dyn_cast<IfStmt>(&statement);
    const auto* leading = dyn_cast<WhileStmt>(&statement);
    const auto* counted = dyn_cast<ForStmt>(&statement);
    if ((branch && (branch->getInit() || branch->getConditionVariable())) ||
        (leading && leading->getConditionVariable()) ||
        (counted && counted->getConditionVariable()))
      return no(&statement, "a declaration in a condition");
    const Span whole = unit_.locator.extent(statement.getSourceRange());
    const Span header = whole.through(unit_.locator.token(close));
    const auto is_directive = [](const Token& token) { return token.directive >= 0; };
    if (!isa<DoStmt>(statement) && llvm::any_of(whole.file->tokens_in(header), is_directive))
      return no(&statement, "an #if in a statement's header");
    if (!isa<DoStmt>(statement) && names_unseen_variable(header))
      return no(&statement, "a type or a macro in a statement's header names a thread's variable");
    return Error::success();
  }

  // `if (condition) { ...; return; }`, or the same with `continue`.
  static const Stmt* final_jump(const IfStmt& branch) {
    const auto* block = dyn_cast<CompoundStmt>(branch.getThen());
    const Stmt* last = block ? block->body_back() : branch.getThen();
    const Jumps all = jumps_out_of(&branch);
    const auto* exit = dyn_cast_or_null<ReturnStmt>(last);
    const bool is_only = all.breaks.size() + all.continues.size() + all.returns.size() == 1;
    return is_only && !branch.getElse() &&
                   (exit ? !exit->getRetValue() : isa_and_nonnull<ContinueStmt>(last))
               ? last
               : nullptr;
  }

  Error cut_if(const IfStmt& branch, Step& step, Place place) {
    if (Error error = check_header(branch, branch.getRParenLoc())) return error;
    if (discards_branch(&branch))
      return no(&branch, "an `if constexpr` whose other branch is not instantiated");
    const bool is_uniform = uniformity_.is_uniform_control(branch);
    if (Error error = is_uniform ? keep_in_place(branch.getCond())
                                 : take_collectives(branch.getCond(), step.collectives))
      return error;
    Place inner{place.is_tail, false, false, place.is_partial || !is_uniform};
    if (!is_uniform) {
      step.kind = Kind::branch;
      step.operand = operand(*branch.getCond(), !branch.getElse());
      // Lanes in the two arms could meet at their warp operations.
      if (waits(branch.getThen()) && waits(branch.getElse()))
        return no(&branch, "both arms of a branch that divides the threads wait");
      step.other_goes_first = has(planner_.effects().of(branch.getThen()), Effects::barrier);
      step.jump = final_jump(branch);
      if (step.jump && (isa<ReturnStmt>(step.jump) ? place.is_top : place.is_loop_body)) {
        step.kind = Kind::leave;
        auto items = items_of(unit_, *branch.getThen());
        if (!items) return items.takeError();
        if (items->items.back().statement() != step.jump)
          return refuse_macro(unit_, step.jump->getBeginLoc());
        items->items.pop_back();
        step.operand = operand(*branch.getCond(), items->items.empty());
        return cut(items->items, {false, false, false, true}, step.body);
      }
    }
    if (Error error = cut_body(*branch.getThen(), inner, step.body, &step.closing_comments))
      return error;
    return branch.getElse() ? cut_body(*branch.getElse(), inner, step.other) : Error::success();
  }

  Error cut_header_part(const Stmt* part, std::vector<Step>& steps) {
    if (!part) return Error::success();
    auto items = header_items(unit_, *part);
    return items ? cut(*items, {false, false, false, true}, steps) : items.takeError();
  }

  static bool hides_name_in(const Stmt& body, const Stmt* code) {
    return find_node(code, [&](const Stmt* node) {
      const auto* reference = dyn_cast<DeclRefExpr>(node);
      return reference && declared_directly_in(body, name_of(reference->getDecl()));
    });
  }

  Error cut_loop(const Stmt& loop, Step& step, Place place) {
    const auto* counted = dyn_cast<ForStmt>(&loop);
    const auto* leading = dyn_cast<WhileStmt>(&loop);
    if (isa<CXXForRangeStmt>(loop)) return no(&loop, "a range-based loop that waits");
    if (Error error = check_header(loop, counted   ? counted->getRParenLoc()
                                         : leading ? leading->getRParenLoc()
                                                   : cast<DoStmt>(loop).getRParenLoc()))
      return error;
    const Stmt *start = counted ? counted->getInit() : nullptr,
               *next = counted ? counted->getInc() : nullptr;
    const Expr* condition = loop_condition(loop);
    const bool is_uniform = uniformity_.is_uniform_control(loop);
    const bool has_uniform_header =
        uniformity_.value(start).is_uniform() && uniformity_.value(next).is_uniform();
    const Jumps inner = jumps_out_of(loop_body(loop));
    if (is_uniform) {
      if (Error error = keep_in_place(condition)) return error;
      if (has_uniform_header) {
        if (waits(start) || waits(next)) return no(&loop, "a barrier in a loop's header");
        return cut_body(*loop_body(loop), {false, false, true, place.is_partial}, step.body,
                        &step.closing_comments);
      }
    } else {
      if (waits(condition)) return no(condition, "a warp operation decides whether a loop goes on");
      for (const Stmt* jump : inner.breaks)
        if (!uniformity_.is_reached_uniformly(jump, loop_body(loop)))
          return no(jump, "a break that only some threads take, in a loop that waits");
      step.remembers_exit = isa<DoStmt>(loop) || !uniformity_.value(condition).is_pure();
    }
    const bool needs_round = !inner.continues.empty() || hides_name_in(*loop_body(loop), next) ||
                             (step.remembers_exit && hides_name_in(*loop_body(loop), condition));
    if (!inner.continues.empty() && !inner.breaks.empty())
      return no(inner.continues[0],
                "a continue and a break in a loop whose threads count for themselves");
    if (!condition) return no(&loop, "an endless loop whose threads count for themselves");
    step.kind = Kind::loop;
    step.operand = operand(*condition, false);
    if (is_uniform) step.operand.kind = Operand::Kind::uniform;
    if (step.remembers_exit) step.operand.kind = Operand::Kind::computed;
    if (Error error = cut_header_part(start, step.other)) return error;
    if (needs_round) step.body.push_back({Kind::round, {item_of(unit_, *loop_body(loop))}});
    if (Error error = cut_body(*loop_body(loop),
                               {false, false, needs_round, place.is_partial || !is_uniform},
                               needs_round ? step.body.back().body : step.body))
      return error;
    if (!step.body.empty()) step.body.back().is_sealed = true;
    return cut_header_part(next, step.body);
  }

  Error cut_switch(const SwitchStmt& choice, Step& step, Place place) {
    if (Error error = check_header(choice, choice.getRParenLoc())) return error;
    if (!uniformity_.is_uniform_control(choice) || choice.getInit() || waits(choice.getCond()))
      return no(&choice, "a switch that divides the threads and waits");
    if (Error error = cut_body(*choice.getBody(), {false, false, false, place.is_partial},
                               step.body, &step.closing_comments))
      return error;
    for (const SwitchCase* label = choice.getSwitchCaseList(); label;
         label = label->getNextSwitchCase())
      if (const Stmt* holder = locals_.parent(label);
          holder != choice.getBody() && !isa<SwitchCase>(holder))
        return no(label, "a case label inside another statement");
    // These steps declare names, which a jump to a later label must not pass.
    for (const Step& inner : step.body)
      if (!inner.collectives.empty() || (inner.kind == Kind::branch && !inner.other.empty()) ||
          (inner.kind == Kind::region && llvm::any_of(inner.items, [](const Item& item) {
             return isa<DeclStmt>(item.statement());
           })))
        return no(inner.items[0].statement(), "a case needs braces round it");
    return Error::success();
  }

  Error cut_label(const Item& item, const SwitchCase& label, Place place,
                  std::vector<Step>& steps) {
    Item head = item;
    head.text = item.text.through(unit_.locator.extent(label.getColonLoc()));
    head.trail = {};
    steps.push_back({Kind::label, {head}});
    const Stmt& first = *label.getSubStmt();
    return isa<CompoundStmt>(first) ? cut(item_of(unit_, first), place, steps)
                                    : cut_body(first, place, steps);
  }

  Error cut_jump(const Item& item, Place place, std::vector<Step>& steps) {
    const auto* exit = dyn_cast<ReturnStmt>(item.statement());
    const Stmt* scope = item.statement();
    while (scope != plan_.function->getBody() &&
           (exit || !(is_loop(locals_.parent(scope)) || (isa<BreakStmt>(item.statement()) &&
                                                         isa<SwitchStmt>(locals_.parent(scope))))))
      scope = locals_.parent(scope);
    if (!uniformity_.is_reached_uniformly(item.statement(), scope) || (exit && place.is_partial))
      return no(item.statement(),
                "a jump that only some threads take, before a barrier or warp operation");
    Step step{Kind::once, {item}};
    if (exit && exit->getRetValue()) {
      if (exit->getRetValue()->getType()->isVoidType())
        return no(exit, "a return of a call's void result");
      if (Error error = take_collectives(exit->getRetValue(), step.collectives)) return error;
      step.kind = Kind::result;
      step.operand = {exit->getRetValue()};
      demote_writes({exit});
    }
    steps.push_back(std::move(step));
    return Error::success();
  }

  Error cut_structure(const Item& item, Place place, std::vector<Step>& steps) {
    const Stmt& statement = *item.statement();
    if (const auto* label = dyn_cast<SwitchCase>(&statement))
      return cut_label(item, *label, place, steps);
    if (isa<BreakStmt, ContinueStmt, ReturnStmt>(statement)) return cut_jump(item, place, steps);
    Step step{Kind::control, {item}};
    place.is_top &= isa<IfStmt>(statement);
    Error error =
        isa<IfStmt>(statement)       ? cut_if(cast<IfStmt>(statement), step, place)
        : isa<SwitchStmt>(statement) ? cut_switch(cast<SwitchStmt>(statement), step, place)
        : is_loop(&statement)        ? cut_loop(statement, step, place)
        : isa<CompoundStmt>(statement)
            ? cut_body(statement, {place.is_tail, false, false, place.is_partial}, step.body,
                       &step.closing_comments)
            : no(&statement, "a statement of this kind holds a barrier or warp operation");
    steps.push_back(std::move(step));
    return error;
  }

  // In the function's last region a return only ends the thread's own call of that region.
  bool can_be_last_region(ArrayRef<Item> rest, Place place) const {
    const bool returns_nothing = plan_.function->getReturnType()->isVoidType();
    const bool has_gain =
        llvm::any_of(rest, [&](const Item& item) { return tuning_.holds_gain(item.statement()); });
    const auto* branch =
        rest.front().is_plain ? dyn_cast<IfStmt>(rest.front().statement()) : nullptr;
    const bool can_leave = branch && (uniformity_.is_uniform_control(*branch) ||
                                      (place.is_top && final_jump(*branch)));
    return place.is_tail && returns_nothing && !(has_gain && can_leave) &&
           llvm::none_of(rest, [&](const Item& item) { return waits(item) || item.is_directive; });
  }

  void add_last_region(ArrayRef<Item> items, std::vector<Step>& steps) {
    SmallVector<const Stmt*> code;
    for (const Item& item : items) llvm::append_range(code, item.code());
    const Item& first = items.front();
    const auto guard = first.is_plain && items.size() > 1
                           ? tuning_.as_exit_guard(*first.statement())
                           : std::nullopt;
    if (guard) {
      steps.push_back({.kind = Kind::region, .guard = guard});
      if (tuning_.suffers_from_masks(code)) gain(guard_benefit);
      if (guard->is_whole_condition && (!first.lead || first.lead.empty()) &&
          (!first.trail || first.trail.empty()))
        items = items.drop_front();
    }
    for (const Item& item : items) {
      demote_leaf(item);
      add_to_region(item, steps);
    }
  }

  Error cut(ArrayRef<Item> items, Place list, std::vector<Step>& steps) {
    for (; !items.empty(); items = items.drop_front()) {
      const Item& item = items.front();
      const Stmt& statement = *item.statement();
      Place place = list;
      place.is_tail &= items.size() == 1;
      if (!jumps(item).returns.empty() && can_be_last_region(items, list)) {
        add_last_region(items, steps);
        break;
      }
      const bool is_compound = item.is_plain && !isa<Expr, DeclStmt, NullStmt>(statement);
      const bool must_cut = waits(item) || jumps(item).any() || isa<SwitchCase>(statement);
      if (!is_compound && jumps(item).any()) return refuse_macro(unit_, statement.getBeginLoc());
      if (!is_compound || (!must_cut && value(item).is_uniform())) {
        if (Error error = cut_simple(item, steps)) return error;
        continue;
      }
      if (!must_cut && try_faster_region(item, steps)) continue;
      if (!must_cut && try_optional_cut(item, place, steps)) continue;
      if (Error error = must_cut ? cut_structure(item, place, steps) : cut_simple(item, steps))
        return error;
    }
    return Error::success();
  }

  // A cut that helps a CPU, or keeps a variable uniform, is left out if it cannot be made.
  bool try_optional_cut(const Item& item, Place place, std::vector<Step>& steps) {
    const Stmt& statement = *item.statement();
    const bool is_uniform =
        isa<CompoundStmt>(statement) ||
        (isa<IfStmt, ForStmt, WhileStmt>(statement) && uniformity_.is_uniform_control(statement));
    const bool has_gain = tuning_.holds_gain(&statement);
    if (!has_gain && (!is_uniform || uniform_writes({&statement}).empty() ||
                      contains<BreakStmt, ContinueStmt>(&statement)))
      return false;
    const size_t demoted_before = demoted_.size();
    const std::string benefit_before = plan_.benefit;
    if (has_gain) gain("its loops are arranged so that a CPU can vectorise them");
    if (!llvm::errorToBool(cut_structure(item, place, steps))) return true;
    steps.pop_back();
    demoted_.resize(demoted_before);
    plan_.benefit = benefit_before;
    return false;
  }

  bool try_faster_region(const Item& item, std::vector<Step>& steps) {
    Step step{Kind::region, {item}};
    step.is_sealed = true;
    if ((step.elements = tuning_.as_elements(*item.statement()))) {
      gain("its strided loops walk memory in order on a CPU");
      step.kind = Kind::elements;
      if (step.elements->kind == ElementLoop::Kind::other)
        step.operand = operand(*step.elements->first, false);
    } else if (!tuning_.holds_gain(item.statement()) &&
               (step.guard = tuning_.as_guard(*item.statement()))) {
      demote_writes(item.code());
      if (tuning_.suffers_from_masks(item.code())) gain(guard_benefit);
    } else {
      return false;
    }
    steps.push_back(std::move(step));
    return true;
  }

  BlockPlanner& planner_;
  const ParsedUnit& unit_;
  const Uniformity& uniformity_;
  const LocalVariables& locals_;
  Tuning tuning_;
  BlockPlan& plan_;
  std::vector<const VarDecl*>& demoted_;
  llvm::DenseSet<const Stmt*> lockstep_values_;
};

}  // namespace

Error cut_into_steps(BlockPlanner& planner, const Uniformity& uniformity, BlockPlan& plan,
                     std::vector<const VarDecl*>& demoted) {
  return Cutter(planner, uniformity, plan, demoted)
      .cut_body(*plan.function->getBody(), {true, true}, plan.root.body,
                &plan.root.closing_comments);
}

}  // namespace kernport
