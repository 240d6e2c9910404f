// Rewrites inside device functions: indices, shared atomics, waits, and what cannot be translated.

#include <llvm/ADT/Sequence.h>

#include "analysis/arithmetic/evident_limits.h"
#include "analysis/block/plan.h"
#include "analysis/core/parentheses.h"
#include "analysis/core/unit_index.h"
#include "analysis/core/waiting.h"
#include "analysis/kernels/shared_addresses.h"
#include "rewrite/kernels/lanes_in_step.h"
#include "rewrite/kernels/read_order.h"
#include "rewrite/unit_rewrite.h"

namespace kernport {

using namespace clang;

namespace {

class DeviceCodeRewriter {
 public:
  DeviceCodeRewriter(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter,
                     UnitFacts& facts)
      : unit_(unit), index_(index), locator_(unit.locator), rewriter_(rewriter), facts_(facts) {}

  void rewrite(const FunctionDecl& function) {
    const LocalVariables locals(unit_, function);
    walk(function.getBody(), [&](const Stmt& node) {
      if (const auto* sum = dyn_cast<BinaryOperator>(&node)) rewrite_global_index(*sum);
      if (const auto* shift = dyn_cast<BinaryOperator>(&node)) clamp_shift(locals, *shift);
      if (const auto* conversion = dyn_cast<ExplicitCastExpr>(&node);
          conversion && space_of(function) != Space::host_device)
        saturate(locals, *conversion);
      if (const auto* name = dyn_cast<DeclRefExpr>(&node)) keep_type_of_index(locals, *name);
      if (rewriter_.rules().derives()) return;
      if (const auto* call = dyn_cast<CallExpr>(&node)) propose_atomic(locals, *call);
      if (const auto* reference = dyn_cast<DeclRefExpr>(&node)) offer_to_block(*reference);
    });
    // What only the host's arms do is no wait.
    if (space_of(function) != Space::host_device || unit_.ast.getLangOpts().CUDAIsDevice ||
        !has_device_pass_)
      rewrite_waits(find_waits(unit_, function));
  }

 private:
  Context context(const Stmt& node) const { return context_of(unit_, DynTypedNode::create(node)); }

  void rewrite_global_index(const BinaryOperator& sum) {
    const std::optional<char> axis = global_index_axis(unit_, sum);
    const Span span =
        axis ? locator_.span_in(locator_.frame(sum.getOperatorLoc()), sum.getSourceRange())
             : Span{};
    if (!axis || !may_name_global_index(unit_, rewriter_.rules(), sum) ||
        !names_only_indices(span) || !stands_alone(unit_, sum, span))
      return;
    rewriter_.replace(with_parentheses(unit_, sum, span), {"index.global", "index"},
                      {{"axis", std::string(1, *axis)}}, context(sum));
  }

  void keep_type_of_index(const LocalVariables& locals, const DeclRefExpr& name) {
    constexpr StringRef rule = "index.whole-value";
    const StringRef word = name_of(name.getDecl());
    const bool is_index = word == "threadIdx" || word == "blockIdx";
    if (!(is_index || word == "blockDim" || word == "gridDim") ||
        rewriter_.rules().is_disabled(rule) ||
        !unit_.ast.getSourceManager().isInSystemHeader(name.getDecl()->getLocation()) ||
        !name.getLocation().isFileID())
      return;
    const Stmt* parent = locals.parent(&name);
    while (isa_and_nonnull<ParenExpr, ImplicitCastExpr>(parent)) parent = locals.parent(parent);
    if (isa_and_nonnull<MemberExpr>(parent)) return;
    const Span span = locator_.span(name.getSourceRange());
    rewriter_.replace(span, {rule, is_index ? "index" : "size"}, {{"value", span}}, context(name));
  }

  // Whether the text is in a macro that nothing but the code of device functions names.
  bool is_in_device_macro(Span text) const {
    const Directive* definition = text.file->directive_at(text.begin);
    if (!definition || definition->operands.empty()) return false;
    const Token& name = definition->operands[0];
    const auto is_device_code = [&](const Token& use) {
      return use.directive < 0 &&
             llvm::any_of(
                 index_.functions,
                 [&](const FunctionDecl* function) {
                   const Space space = space_of(*function);
                   return (space == Space::device || space == Space::kernel) &&
                          locator_.extent(function->getSourceRange()).contains(use.span);
                 });
    };
    return llvm::all_of(unit_.preprocessor.files, [&](const SourceFile* file) {
      return llvm::all_of(file->tokens(), [&](const Token& use) {
        return use.name != name.name || use.span == name.span || is_device_code(use);
      });
    });
  }

  void saturate(const LocalVariables& locals, const ExplicitCastExpr& conversion) {
    constexpr StringRef rule = "intrinsics.wide-cast";
    if (!conversion.getBeginLoc().isFileID() || !may_leave_range(unit_, locals, conversion)) return;
    const Span type =
        locator_.span(conversion.getTypeInfoAsWritten()->getTypeLoc().getSourceRange());
    const Span value =
        locator_.span(as_argument(conversion.getSubExprAsWritten())->getSourceRange());
    if (type && value)
      rewriter_.replace(locator_.span(conversion.getSourceRange()), {rule, "cast"},
                        {{"type", type}, {"value", value}});
  }

  void clamp_shift(const LocalVariables& locals, const BinaryOperator& shift) {
    constexpr StringRef rule = "intrinsics.full-shift";
    if (!may_shift_all_out(unit_, locals, shift) || rewriter_.rules().is_disabled(rule) ||
        (shift.isAssignmentOp() && shift.getLHS()->refersToBitField()))
      return;
    if (!shift.getOperatorLoc().isFileID()) {
      const Span count = locator_.span_in(locator_.frame(shift.getOperatorLoc()),
                                          shift.getRHS()->getSourceRange());
      if (count && count.text().starts_with("(") &&
          isa<ParenExpr>(shift.getRHS()->IgnoreImpCasts()) && is_in_device_macro(count))
        rewriter_.add({count.file->token_from(count.begin)->span,
                       rewriter_.spell({rule, "function"}) + "(", rule.str()});
      return;
    }
    const Span count = locator_.extent(shift.getRHS()->getSourceRange());
    if (count != locator_.span(shift.getRHS()->getSourceRange())) return;
    const auto* written = shift.getRHS()->IgnoreImpCasts();
    const bool has_parentheses = isa<ParenExpr>(written) && written->getBeginLoc().isFileID();
    const Text function = rewriter_.spell({rule, "function"});
    if (has_parentheses)
      rewriter_.add({count.file->token_from(count.begin)->span, function + "(", rule.str()});
    else if (!has(EffectCache(unit_).of(written), Effects::waits))  // Block form would cut it up.
      rewriter_.add({count, function + "(" + Text(count) + ")", rule.str()});
  }

  // In the block's own code of block form, these are read from the block.
  void offer_to_block(const DeclRefExpr& reference) {
    const StringRef name = name_of(reference.getDecl());
    if (is_builtin_variable(unit_, *reference.getDecl()) && name != "threadIdx")
      rewriter_.add(
          {locator_.span_in(locator_.frame(reference.getLocation()), reference.getSourceRange()),
           rewriter_.spell({"block.regions", name}), "block.regions", Side::block});
  }

  // A target's own atomics are templates, which may deduce their type from each operand.
  bool suits_native_atomic(const CallExpr& call) const {
    if (tag_of_call(&call) != Tag::atomic) return false;
    const QualType type = call.getDirectCallee()->getParamDecl(0)->getType()->getPointeeType();
    const auto written = [&](unsigned i) { return call.getArg(i)->IgnoreImpCasts()->getType(); };
    return type->isArithmeticType() && unit_.ast.getTypeSize(type) >= 32 &&
           (written(0)->isPointerType() || written(0)->isArrayType()) &&
           !unit_.dormant.any(locator_.extent(call.getSourceRange()), Dormant::Kind::words) &&
           llvm::all_of(llvm::seq(1U, call.getNumArgs()), [&](unsigned i) {
             return unit_.ast.hasSameUnqualifiedType(written(i), type);
           });
  }

  void propose_atomic(const LocalVariables& locals, const CallExpr& call) {
    const StringRef name = name_of(call.getDirectCallee());
    constexpr StringRef shared_rule = "atomics.shared", native_rule = "atomics.native";
    const auto offers = [&](StringRef rule) {
      return !rewriter_.rules().is_disabled(rule) && rewriter_.rules().has_template(rule, name);
    };
    const bool has_native =
        rewriter_.rules().has(Capability::native_atomics) && offers(native_rule);
    if (!offers(shared_rule) && !has_native) return;
    const bool is_shared = offers(shared_rule) && is_shared_atomic(unit_, locals, call);
    const StringRef rule = is_shared || !has_native ? shared_rule : native_rule;
    const Expr& callee = *call.getCallee();
    const Span span = locator_.span_in(locator_.frame(callee.getEndLoc()), callee.getSourceRange());
    if (!span) return;
    Proposal proposal;
    proposal.accepted = is_shared || (has_native && suits_native_atomic(call));
    proposal.findings.edits.insert(
        {.span = span, .text = rewriter_.spell({rule, name}), .rule = rule.str(), .layer = 1});
    facts_.propose(ProposalKind::atomic, span, proposal);
  }

  void wrap(const Stmt& node, Span span, Spelling spelling, Span code = {}) {
    if (span)
      rewriter_.add({.span = span,
                     .text = rewriter_.spell(spelling, {{"code", code ? code : span}}),
                     .rule = spelling.rule.str(),
                     .only_in_thread_form = true});
    else
      rewriter_.hidden(locator_.position(node.getBeginLoc()), "this wait for other threads");
  }

  void wrap_value(const Stmt& node, const Expr& value, Spelling spelling) {
    wrap(node, locator_.span(value.getSourceRange()), spelling,
         locator_.span(as_argument(&value)->getSourceRange()));
  }

  void rewrite_spin_loop(const Stmt& loop) {
    const Expr* condition = loop_condition(loop);
    const auto* counted = dyn_cast<ForStmt>(&loop);
    const auto* leading = dyn_cast<WhileStmt>(&loop);
    if (!condition || (leading && leading->getConditionVariable()) ||
        (counted && counted->getConditionVariable()))
      return wrap(loop, statement_span(unit_, *loop_body(loop)), {"wait.spin", "statement"});
    const auto* comma = dyn_cast<BinaryOperator>(condition->IgnoreImplicit());
    if (comma && comma->isCommaOp()) condition = comma->getRHS();
    wrap_value(loop, *condition, {"wait.spin", "condition"});
  }

  void rewrite_waits(const Waits& waits) {
    for (const Stmt* loop : waits.spin_loops) rewrite_spin_loop(*loop);
    for (const Stmt* jump : waits.spin_jumps)
      wrap(*jump, statement_span(unit_, *jump), {"wait.spin", "statement"});
    for (const Stmt* wait : llvm::concat<const Stmt* const>(waits.spin_loops, waits.spin_jumps))
      rewriter_.report(locator_.position(wait->getBeginLoc()), Severity::warning, "wait.spin",
                       "this may wait for another thread; on an AMD GPU that never ends if both "
                       "threads are in one wave");
    for (const BinaryOperator* store : waits.lockstep_stores)
      wrap_value(*store, *store->getRHS(), {"wait.lockstep", "value"});
    for (const Stmt* branch : waits.divergences)
      wrap(*branch, statement_span(unit_, *branch), {"wait.lockstep", "converge"});
  }

  const ParsedUnit& unit_;
  const UnitIndex& index_;
  const Locator& locator_;
  Rewriter& rewriter_;
  UnitFacts& facts_;
  const bool has_device_pass_ = mentions_arch(unit_.preprocessor);
};

}  // namespace

void refuse_device_launch(Rewriter& rewriter, Span where) {
  rewriter.refuse(where, "unsupported.device-launch",
                  "a launch from a function for both host and device is not supported");
}

void rewrite_device_code(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter,
                         UnitFacts& facts) {
  DeviceCodeRewriter device_code(unit, index, rewriter, facts);
  for (const FunctionDecl* function : index.concrete_functions)
    if (space_of(*function) != Space::host) device_code.rewrite(*function);
  if (rewriter.rules().derives()) return;
  rewrite_exchanges(unit, index, rewriter, facts);
  const std::set<std::string> damaged = find_damaged_functions(unit, index);
  BlockPlanner planner(unit, rewriter.rules().find("block.masks") != nullptr);
  for (const FunctionDecl* function : index.concrete_functions) {
    if (space_of(*function) != Space::kernel) continue;
    const std::string key = key_of(unit, *function);
    const bool is_whole =
        damaged.empty() || llvm::none_of(facts.graph.reached_from(key), [&](StringRef reached) {
          return damaged.contains(reached.str());
        });
    facts.add_block_form(unit.locator.position(function->getBody()->getBeginLoc()),
                         is_whole
                             ? make_block_form(planner, *function, rewriter)
                             : BlockForm{.reason = "it reaches code that could not be parsed"});
  }
}

}  // namespace kernport
