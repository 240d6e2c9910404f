#include "analysis/lanes/warp_run.h"

namespace kernport {

using namespace clang;

namespace {

// A step is one node of the tree. A loop that has used up its steps ends after its second round.
constexpr unsigned most_steps = 200'000, most_loop_steps = 2'000, most_rounds = 33;

bool may_need_equality(const IfStmt& branch, const Stmt* arm) {
  const Expr* condition = branch.getCond()->IgnoreParenImpCasts();
  if (const auto* test = dyn_cast<BinaryOperator>(condition); test && test->isEqualityOp())
    return (test->getOpcode() == BO_EQ) == (arm == branch.getThen());
  return find_node(condition, [](const Stmt* node) {
    const auto* test = dyn_cast<BinaryOperator>(node);
    return test && test->isEqualityOp();
  });
}

}  // namespace

WarpRun::WarpRun(const ParsedUnit& unit, EffectCache& effects, Setting setting, Exchanges& found)
    : unit_(unit),
      effects_(effects),
      setting_(setting),
      memory_(unit.ast, calls_, found, setting.least_argument) {}

void WarpRun::run(const FunctionDecl& kernel) {
  const auto [width, height, depth] = setting_.block_size;
  const unsigned threads = width * height * depth - setting_.warp * lane_count;
  active_ = threads >= lane_count ? ~0U : (1U << threads) - 1;
  this_ = memory_.object(&kernel, Kind::argument);
  for (const ParmVarDecl* parameter : kernel.parameters()) {
    const Sample address = memory_.object(parameter, Kind::argument);
    if (parameter->getType()->isReferenceType())
      memory_.store(address, memory_.object(parameter->getTypeSourceInfo(), Kind::argument),
                    {nullptr, parameter->getType(), active_});
  }
  calls_ = {{&kernel, nullptr}};
  execute(kernel.getBody());
}

void WarpRun::execute(const Stmt* statement) {
  if (!statement || active_ == 0 || ++steps_ > most_steps) return;
  if (const auto* expression = dyn_cast<Expr>(statement)) {
    evaluate(expression);
  } else if (const auto* declarations = dyn_cast<DeclStmt>(statement)) {
    for (const Decl* declaration : declarations->decls())
      if (const auto* variable = dyn_cast<VarDecl>(declaration)) declare(*variable);
  } else if (const auto* test = dyn_cast<IfStmt>(statement)) {
    branch(*test);
  } else if (const auto* choice = dyn_cast<SwitchStmt>(statement)) {
    choose(*choice);
  } else if (is_loop(statement)) {
    loop(*statement);
  } else if (const auto* exit = dyn_cast<ReturnStmt>(statement)) {
    const Sample value = evaluate(exit->getRetValue());
    merge_into(result_, value, active_);
    leavers_.returned |= std::exchange(active_, 0);
  } else if (isa<BreakStmt, ContinueStmt>(statement)) {
    (isa<BreakStmt>(statement) ? leavers_.broken : leavers_.continued) |= std::exchange(active_, 0);
  } else {
    for (const Stmt* child : statement->children()) execute(child);
  }
}

void WarpRun::declare(const VarDecl& variable) {
  if (variable.hasLocalStorage() && variable.hasInit())
    initialise(memory_.object(&variable, Kind::local), variable.getType(), variable.getInit());
}

void WarpRun::initialise(const Sample& address, QualType type, const Expr* value) {
  if (const auto* full = dyn_cast<FullExpr>(value)) value = full->getSubExpr();
  const auto* list = dyn_cast<InitListExpr>(value);
  const RecordDecl* record = type->getAsRecordDecl();
  if (const auto* construction = dyn_cast<CXXConstructExpr>(value)) {
    construct(address, *construction);
  } else if (list && !list->isTransparent() && type->isConstantArrayType()) {
    const QualType element = unit_.ast.getAsArrayType(type)->getElementType();
    for (const auto [index, part] : llvm::enumerate(list->inits()))
      initialise(compute(BO_Add, address, Sample::of(static_cast<int64_t>(index)),
                         unit_.ast.getPointerType(element), unit_.ast.IntTy, {}),
                 element, part);
  } else if (list && !list->isTransparent() && record &&
             record->getNumFields() == list->getNumInits()) {
    for (const auto [field, part] : llvm::zip(record->fields(), list->inits()))
      initialise(field_of(address, *field), field->getType(), part);
  } else {
    const Sample found = list && list->getNumInits() != 1
                             ? evaluate_parts(*list)
                             : evaluate(list ? list->getInit(0) : value);
    memory_.store(address, found, {value, type, active_});
  }
}

LaneMask WarpRun::lanes_where(const Sample& condition) const {
  LaneMask lanes = 0;
  for_each_lane(active_, [&](unsigned lane) {
    lanes |= (condition.object != 0 || condition.numbers[lane] != 0) << lane;
  });
  return lanes;
}

// For an arm that other arguments or data would choose. The run goes on as if it had not been.
void WarpRun::try_out(const Stmt* arm) {
  const auto state = std::tuple(active_, leavers_, result_);
  std::optional<WarpMemory::Recent> before;
  if (jumps_out_of(arm).any() || has(effects_.of(arm), Effects::waits)) before = memory_.recent();
  execute(arm);
  if (before) memory_.recent() = std::move(*before);
  std::tie(active_, leavers_, result_) = state;
}

void WarpRun::branch(const IfStmt& statement) {
  execute(statement.getInit());
  execute(statement.getConditionVariableDeclStmt());
  const unsigned varying_before = varying_reads_;
  const Sample condition = evaluate(statement.getCond());
  const bool is_uniform = varying_reads_ == varying_before;
  const LaneMask all = active_;
  const LaneMask taken = lanes_where(condition);
  const bool is_guess = condition.origin != Origin::exact;
  // Other values may let lanes into an arm that none has entered, but only one through an equality.
  const auto tried_lanes = [&](const Stmt* arm) -> LaneMask {
    if (!is_guess || !(is_uniform || !entered.contains(arm))) return 0;
    return is_uniform || !may_need_equality(statement, arm) ? all : llvm::bit_floor(all);
  };

  const unsigned fork = memory_.begin_branch();
  const Leavers leavers_before = leavers_;
  const bool is_new = entered.insert(&statement).second;
  std::optional<WarpMemory::Recent> before;
  if (is_guess && is_new && jumps_out_of(&statement).any()) before = memory_.recent();
  LaneMask after = 0;
  // An arm that is tried out comes first, so that the other's values stay.
  std::array arms = {std::pair(statement.getThen(), taken),
                     std::pair(statement.getElse(), all & ~taken)};
  if (taken == all) std::swap(arms[0], arms[1]);
  for (const auto& [arm, lanes] : arms) {
    active_ = lanes != 0 ? lanes : tried_lanes(arm);
    if (arm) (active_ != 0 ? entered : passed_by).insert(arm);
    memory_.enter_arm(fork);
    const bool is_forced = lanes == 0 && !is_uniform;
    memory_.forced_depth += is_forced;
    if (arm && active_ != 0) lanes == 0 ? try_out(arm) : execute(arm);
    memory_.forced_depth -= is_forced;
    if (lanes != 0) after |= active_;
    memory_.leave_arm();
  }
  active_ = after;
  // Where the samples have made every lane leave, other values would reach what follows.
  if (after != 0 || !before) return;
  active_ = all;
  leavers_ = leavers_before;
  memory_.recent() = std::move(*before);
}

// Every case runs, unless the value is known.
void WarpRun::choose(const SwitchStmt& statement) {
  execute(statement.getInit());
  execute(statement.getConditionVariableDeclStmt());
  const Sample value = evaluate(statement.getCond());
  const LaneMask all = std::exchange(active_, 0), outer = std::exchange(leavers_.broken, 0);
  const auto lanes_for = [&](const SwitchCase* label) {
    const auto* listed = dyn_cast<CaseStmt>(label);
    LaneMask lanes = 0;
    const int64_t number =
        listed ? listed->getLHS()->EvaluateKnownConstInt(unit_.ast).extOrTrunc(64).getExtValue()
               : 0;
    for_each_lane(listed ? all : 0,
                  [&](unsigned lane) { lanes |= (value.numbers[lane] == number) << lane; });
    return lanes;
  };
  LaneMask unmatched = all;
  for (const SwitchCase* label = statement.getSwitchCaseList(); label;
       label = label->getNextSwitchCase())
    unmatched &= ~lanes_for(label);
  const bool runs_all = value.origin != Origin::exact && is_uniform(value, all);
  const unsigned fork = memory_.begin_branch();
  memory_.enter_arm(fork);
  for (const Stmt* child : statement.getBody()->children()) {
    for (; isa_and_nonnull<SwitchCase>(child); child = cast<SwitchCase>(child)->getSubStmt()) {
      if (active_ == 0) {
        memory_.leave_arm();
        memory_.enter_arm(fork);
      }
      if (isa<CaseStmt>(child))
        active_ |= runs_all ? all : lanes_for(cast<SwitchCase>(child));
      else
        active_ |= runs_all ? all : std::exchange(unmatched, 0);
    }
    execute(child);
  }
  memory_.leave_arm();
  active_ |= std::exchange(leavers_.broken, outer) | (runs_all ? all : unmatched);
}

void WarpRun::loop(const Stmt& statement) {
  const auto* counted = dyn_cast<ForStmt>(&statement);
  const auto* ranged = dyn_cast<CXXForRangeStmt>(&statement);
  const auto* leading = dyn_cast<WhileStmt>(&statement);
  if (counted) execute(counted->getInit());
  if (ranged)
    for (const Stmt* part : {ranged->getRangeStmt(), ranged->getBeginStmt(), ranged->getEndStmt()})
      execute(part);
  const Expr* condition = ranged ? ranged->getCond() : loop_condition(statement);
  const Leavers outer = leavers_;
  leavers_.broken = 0;
  const unsigned start = steps_;
  for (unsigned round = 0; active_ != 0 && round < most_rounds; ++round) {
    if (round >= 2 && steps_ - start > most_loop_steps) break;
    bool is_forced = false;
    if (leading) execute(leading->getConditionVariableDeclStmt());
    if (condition && (round > 0 || !isa<DoStmt>(statement))) {
      const Sample test = evaluate(condition);
      LaneMask staying = lanes_where(test);
      // Other values may give a loop the round that these do not.
      is_forced = entered.insert(&statement).second && staying == 0 && test.origin != Origin::exact;
      if (is_forced) staying = active_;
      leavers_.broken |= std::exchange(active_, staying) & ~staying;
    }
    leavers_.continued = 0;
    if (ranged) execute(ranged->getLoopVarStmt());
    memory_.forced_depth += is_forced;
    execute(ranged ? ranged->getBody() : loop_body(statement));
    memory_.forced_depth -= is_forced;
    active_ |= leavers_.continued;
    execute(counted ? counted->getInc() : ranged ? ranged->getInc() : nullptr);
  }
  active_ |= std::exchange(leavers_.broken, outer.broken);
  leavers_.continued = outer.continued;
}

}  // namespace kernport
