// Spells regions and element loops, with the variables that they are passed.

#include "analysis/plain_idioms.h"
#include "rules/block_speller.h"

namespace kernport {

using namespace clang;

namespace {

// All instantiations of a template must be spelled alike, so only such a type may decide the text.
bool has_one_type(const FunctionDecl& function, const VarDecl& variable) {
  return !function.isTemplateInstantiation() || isa<BuiltinType>(variable.getType());
}

}  // namespace

Text Speller::options(const Closure& closure, const Text& guard) const {
  std::vector<Text> passed, all;
  for (const VarDecl* variable : closure.variables) passed.push_back(variables_.holder(*variable));
  for (const Expr* result : closure.results) passed.push_back(results_.at(result));
  if (const Text simd = spell(region_rule, "simd"); closure.is_simd && !simd.empty())
    all.push_back(simd);
  if (!guard.empty()) all.push_back(guard);
  if (!passed.empty())
    all.push_back(spell(region_rule, "with", {{"variables", join(passed, ", ")}}));
  return all.empty() ? Text() : spell(region_rule, "options", {{"options", join(all, ", ")}});
}

Text Speller::parameters(const Closure& closure, const Text& index) const {
  // The runtime cannot tell whether a generic lambda takes an `acc`.
  std::vector<Text> all = {acc_parameter(closure.results.empty())};
  if (!index.empty()) all.push_back(index);
  for (const VarDecl* variable : closure.variables) all.push_back(variables_.parameter(*variable));
  for (const Expr* result : closure.results) all.push_back("auto " + results_.at(result));
  return join(all, ", ");
}

bool Speller::is_moved(const Item& item) const {
  return item.declarator && (plan_.carried.contains(item.declarator->variable) ||
                             replaced_.contains(item.declarator->variable));
}

void Speller::gather_element_loops(const Step& step, std::vector<const ElementLoop*>& loops) {
  if (step.elements) loops.push_back(&*step.elements);
  for (const Step& inner : llvm::concat<const Step>(step.body, step.other))
    gather_element_loops(inner, loops);
}

// An element loop declares its own index, and knows its start and stride unless they are unusual.
void Speller::note_replaced_variables() {
  std::vector<const ElementLoop*> loops;
  gather_element_loops(plan_.root, loops);
  const auto replace_if = [&](const VarDecl* variable, auto&& covers) {
    const auto is_covered = [&](const LocalVariables::Use& use) {
      return llvm::any_of(loops, [&](const ElementLoop* loop) { return covers(*loop, use); });
    };
    if (variable && variable->isLocalVarDecl() && !plan_.carried.contains(variable) &&
        llvm::all_of(plan_.locals->uses(*variable), is_covered) &&
        llvm::none_of(plan_.unseen_uses,
                      [&](const UnseenUse& use) { return use.variable == variable; }))
      replaced_.insert(variable);
  };
  for (const ElementLoop* loop : loops)
    if (!loop->loop->getInit() || !loop->index->hasInit())
      replace_if(loop->index, [&](const ElementLoop& other, const LocalVariables::Use& use) {
        return other.index == loop->index && plan_.locals->is_within(use.reference, other.loop);
      });
  const auto is_in_dropped_header = [&](const ElementLoop& loop, const LocalVariables::Use& use) {
    return loop.kind != ElementLoop::Kind::other &&
           (plan_.locals->is_within(use.reference, loop.stride) ||
            (plan_.locals->is_within(use.reference, loop.first) &&
             (loop.loop->getInit() || replaced_.contains(loop.index))));
  };
  for (const ElementLoop* loop : loops)
    for (const Expr* part : {loop->first, loop->stride})
      replace_if(variable_of(part), is_in_dropped_header);
}

// Empty unless the expression is just one of a thread's indices.
Text Speller::named_index(const Expr& expression, const Text& type) const {
  const Span text = unit_.locator.extent(expression.getSourceRange());
  const std::string own = builtin_index(unit_, &expression);
  const std::optional<char> axis =
      own.starts_with("threadIdx") ? own.back() : global_index_axis(unit_, expression);
  if (!axis || !names_only_indices(text)) return {};
  return spell(variables_rule, own.empty() ? "global-index" : "thread-index",
               {{"axis", std::string(1, *axis)}, {"type", type}});
}

// An expression for a lambda that is passed no variables, and so asks each for this thread's
// value.
Text Speller::formula(const Expr& expression, Span rest, const VarDecl* own) {
  std::set<Span> inputs;
  for_each<DeclRefExpr>(&expression, [&](const DeclRefExpr& reference) {
    if (reference.getDecl() != own &&
        plan_.carried.contains(dyn_cast<VarDecl>(reference.getDecl())))
      inputs.insert(span_of(reference));
  });
  Text value;
  for (const Span input : inputs) {
    value += Text({rest.file, rest.begin, input.begin}, Side::region) +
             spell(variables_rule, "element", {{"name", input}});
    rest.begin = input.end;
  }
  return value + Text(rest, Side::region);
}

// A small offset from threadIdx.x needs no promise: a compiler sees that it cannot wrap round.
StringRef Speller::derived_kind(const Carried& carried) const {
  const VarDecl& variable = *carried.declarator.variable;
  const auto is_block_index = [&](const Stmt* node) {
    return isa<MemberExpr>(node) && builtin_index(unit_, cast<Expr>(node)) == "blockIdx.x";
  };
  if (carried.is_clamped) return "clamped";
  return carried.shape == Shape::linear &&
                 unit_.ast.hasSameUnqualifiedType(variable.getType(), unit_.ast.IntTy) &&
                 find_node(variable.getInit(), is_block_index)
             ? "consecutive-derived"
             : "derived";
}

Text Speller::derived(const Declarator& declarator) {
  if (const Text index =
          named_index(*declarator.variable->getInit(), variables_.element_type(declarator));
      !index.empty())
    return spell(variables_rule, "result", {{"name", declarator.name}, {"value", index}});
  if (const VarDecl* source = variable_of(declarator.variable->getInit());
      plan_.carried.contains(source) && has_one_type(*plan_.function, *source) &&
      has_one_type(*plan_.function, *declarator.variable) &&
      unit_.ast.hasSameUnqualifiedType(source->getType(), declarator.variable->getType()))
    return spell(variables_rule, "result",
                 {{"name", declarator.name}, {"value", variables_.holder(*source)}});
  return spell(variables_rule, derived_kind(plan_.carried.lookup(declarator.variable)),
               {{"name", declarator.name},
                {"parameter", parameters({})},
                {"type", variables_.element_type(declarator)},
                {"value", formula(*declarator.variable->getInit(), declarator.initialiser)}});
}

Text Speller::address(const Stream& stream, const Text& index, const VarDecl* own) {
  Bindings bindings{{"parameters", parameters({}, index)},
                    {"element", formula(*stream.element, span_of(*stream.element), own)}};
  if (stream.rows) bindings["rows"] = formula(*stream.rows, span_of(*stream.rows), own);
  return spell(prefetch_rule, stream.rows ? "address-in-rows" : "address", bindings);
}

Text Speller::initialisation(const Declarator& declarator) {
  const VarDecl& variable = *declarator.variable;
  if (!declarator.sets_value()) return {};
  Text value = declarator.initialiser ? code(declarator.initialiser, Side::region) : "{}";
  if (variable.getInitStyle() != VarDecl::CInit && !variable.getType()->isArrayType())
    value =
        variable.getType()->isScalarType() ? value : variables_.element_type(declarator) + value;
  return spell(variables_rule, variable.getType()->isScalarType() ? "set" : "assign",
               {{"name", declarator.name}, {"value", value}});
}

Text Speller::guard(const ThreadGuard& guard) {
  std::vector<Text> all;
  for (const auto& [index, bound, kind] : guard.comparisons) {
    const VarDecl* variable = variable_of(index);
    all.push_back(spell(region_rule, BinaryOperator::getOpcodeStr(kind),
                        {{"index", variable ? variables_.holder(*variable)
                                            : spell(region_rule, index ? "thread-x" : "lane-x")},
                         {"bound", code(exact_span(*bound), Side::block)}}));
  }
  return join(all, ", ");
}

bool Speller::picks_first_thread(const ThreadGuard& guard) const {
  const auto& [index, bound, kind] = guard.comparisons.front();
  return guard.comparisons.size() == 1 && kind == BO_EQ && index && !variable_of(index) &&
         unit_.locator.extent(bound->getSourceRange()).text() == "0" &&
         ignores_rows(unit_, *plan_.function);
}

// A guarded `if`, with only those terms of its condition that the region's options do not test.
Text Speller::rest_of_guard(const ThreadGuard& guard, const Item& item) {
  const Span condition = exact_span(*cast<IfStmt>(item.statement())->getCond());
  std::vector<Text> terms;
  terms.reserve(guard.other_terms.size());
  for (const Expr* term : guard.other_terms) terms.push_back(code(exact_span(*term), Side::region));
  return code({condition.file, item.text.begin, condition.begin}, Side::region) +
         join(terms, guard.is_exit ? " || " : " && ") +
         code({condition.file, condition.end, item.text.end}, Side::region) + item.trail;
}

// The statement that a header governs, as a lambda's body.
Text Speller::governed(SourceLocation close, const Item& item) {
  const SourceFile& file = *item.text.file;
  const Span after{&file, unit_.locator.token(close).end, item.text.end};
  if (file.token_from(after.begin)->is(tok::l_brace))
    return (after.text().starts_with("{") ? " " : "") + code(after, Side::region);
  return rewriter_.spell({"loops.block-strided", after.text().contains('\n') ? "lines" : "line"},
                         {{"body", code(after, Side::region)}});
}

// A stored variable that starts as a number, which its declaration can give it.
bool Speller::starts_as_number(const Item& item) const {
  const VarDecl* variable = item.declarator ? item.declarator->variable : nullptr;
  const auto carried = plan_.carried.find(variable);
  return carried != plan_.carried.end() && carried->second.kind == Carried::Kind::stored &&
         variable->hasInit() && variable->getInitStyle() == VarDecl::CInit &&
         variable->getType()->isArithmeticType() && has_one_type(*plan_.function, *variable) &&
         isa<IntegerLiteral, FloatingLiteral, CXXBoolLiteralExpr>(
             variable->getInit()->IgnoreImpCasts());
}

// Whether the region would do nothing but set such variables.
bool Speller::only_sets_numbers(const Step& step) const {
  return !step.guard && !step.sheds_threads && llvm::all_of(step.items, [&](const Item& item) {
    return starts_as_number(item) ||
           (is_moved(item) &&
            (!item.declarator->sets_value() || replaced_.contains(item.declarator->variable) ||
             plan_.carried.lookup(item.declarator->variable).kind == Carried::Kind::derived));
  });
}

// A variable that outlives the region is declared before it, and gets its first value inside.
void Speller::add_moved(const Item& item, bool sets_numbers, Lines& before, Lines& inner) {
  const Declarator& declarator = *item.declarator;
  const VarDecl& variable = *declarator.variable;
  const auto carried = plan_.carried.find(&variable);
  const bool is_stored =
      carried != plan_.carried.end() && carried->second.kind == Carried::Kind::stored;
  const bool is_filled = sets_numbers && starts_as_number(item);
  const Text start = is_stored && !is_filled ? initialisation(declarator) : Text();
  add_lead(item, start.empty() ? before : inner);
  if (carried == plan_.carried.end()) return before.add(bare_comment(item.trail));
  const Text type = variables_.holder_type(variable, variables_.layout(variable));
  const Text declaration = is_filled
                               ? spell(variables_rule, "copy",
                                       {{"type", type},
                                        {"name", declarator.name},
                                        {"source", code(declarator.initialiser, Side::block)}})
                           : is_stored ? type + " " + declarator.name + ";"
                                       : derived(declarator);
  before.add(start.empty() ? declaration + item.trail : declaration);
  if (!start.empty()) inner.add(start + item.trail);
}

void Speller::add_region(const Step& step, Lines& lines) {
  const Item& first = step.items.front();
  if (first.after_blank_line) lines.leave_gap();
  Text body;
  const Text flag =
      step.sheds_threads ? variables_.new_name("flag-name", ++counts_["flag"]) : Text();
  const bool is_one_branch = step.guard && step.guard->is_whole_condition && !step.guard->is_exit;
  if (is_one_branch) {
    add_lead(first, lines);
    body = governed(cast<IfStmt>(first.statement())->getRParenLoc(), first);
  } else {
    run_collectives(step, lines);
    Lines inner;
    const bool sets_numbers = only_sets_numbers(step);
    const auto items = llvm::to_vector(llvm::make_pointer_range(step.items));
    for (size_t i = 0; i < items.size();) {
      const Item& item = *items[i];
      if (i == 0 && step.guard && !step.guard->is_whole_condition) {
        add_lead(*items[i++], inner);
        inner.add(rest_of_guard(*step.guard, item));
        continue;
      }
      if (!is_moved(item)) {
        i += add_statement(ArrayRef(items).drop_front(i), Side::region, inner);
        continue;
      }
      add_moved(*items[i++], sets_numbers, lines, inner);
    }
    if (step.sheds_threads) {
      lines.add(spell(branches_rule, "lowered-flag", {{"name", flag}}));
      inner.add(spell(branches_rule, "raise", {{"name", flag}}));
    }
    if (inner.empty()) return;
    body = " " + inner.braced(true);
  }
  const bool is_first_thread = step.guard && picks_first_thread(*step.guard);
  const Text call =
      spell(region_rule, is_first_thread ? "first-thread" : "region",
            {{"options",
              options(step.closure, step.guard && !is_first_thread ? guard(*step.guard) : Text())},
             {"parameters", parameters(step.closure)},
             {"body", body}});
  for (const Stream& stream : step.closure.streams)
    lines.add(spell(prefetch_rule, "statement", {{"address", address(stream)}}));
  lines.add(is_one_branch ? call + first.trail : call);
  if (step.sheds_threads) go_on_with("where", flag, "return", lines);
}

Text Speller::elements(const Step& step) {
  const ElementLoop& loop = *step.elements;
  const std::optional<Declarator> index = declarator_of(unit_, *loop.index);
  const Text type =
      index && !index->specifiers.text().contains(',') &&
              unit_.locator.span(loop.index->getTypeSourceInfo()->getTypeLoc().getSourceRange())
                      .end >= index->specifiers.end
          ? variables_.element_type(*index)
          : variables_.printed(loop.index->getType());
  const Text named = type + " " + loop.index->getNameAsString();
  // The rounds of a block-strided loop follow each other in memory, which needs no hint.
  std::vector<Text> addresses;
  for (const Stream& stream : step.closure.streams)
    if (loop.kind != ElementLoop::Kind::over_block)
      addresses.push_back(address(stream, named, loop.index));
  const Text hints = addresses.empty()
                         ? Text()
                         : spell(prefetch_rule, "option", {{"addresses", join(addresses, ", ")}});
  Bindings bindings{
      {"bound", code(exact_span(*loop.bound), Side::block)},
      {"options", options(step.closure, hints)},
      {"parameters",
       parameters(step.closure,
                  may_name(unit_, *loop.loop->getBody(), *loop.index) ? named : type)},
      {"body", governed(loop.loop->getRParenLoc(), step.items[0])}};
  if (loop.kind != ElementLoop::Kind::other)
    return spell(region_rule,
                 loop.kind == ElementLoop::Kind::over_grid ? "grid-elements" : "block-elements",
                 bindings);
  const Text first = named_index(*loop.first, type);
  bindings["first"] = first.empty() ? operand(step.operand, type) : first;
  bindings["stride"] = code(exact_span(*loop.stride), Side::block);
  return spell(region_rule, "elements", bindings);
}

}  // namespace kernport
