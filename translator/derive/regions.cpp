#include "derive/regions.h"

#include "analysis/kernels/plain_idioms.h"

namespace kernport {

using namespace clang;

Text RegionSpeller::address(const Stream& stream, const Text& index, const VarDecl* own) {
  Bindings bindings{
      {"parameters", parameters({}, index)},
      {"element", statements_.formula(*stream.element, span_of(*stream.element), own)}};
  if (stream.rows) bindings["rows"] = statements_.formula(*stream.rows, span_of(*stream.rows), own);
  return spell(prefetch_rule, stream.rows ? "address-in-rows" : "address", bindings);
}

Text RegionSpeller::guard(const ThreadGuard& guard) {
  std::vector<Text> all;
  for (const auto& [index, bound, kind] : guard.comparisons) {
    const VarDecl* variable = variable_of(index);
    all.push_back(spell(region_rule, BinaryOperator::getOpcodeStr(kind),
                        {{"index", variable ? variables_.holder(*variable)
                                            : spell(region_rule, index ? "thread-x" : "lane-x")},
                         {"bound", expressions_.code(exact_span(*bound), Side::block)}}));
  }
  return join(all, ", ");
}

bool RegionSpeller::picks_first_thread(const ThreadGuard& guard) const {
  const auto& [index, bound, kind] = guard.comparisons.front();
  return guard.comparisons.size() == 1 && kind == BO_EQ && index && !variable_of(index) &&
         unit_.locator.extent(bound->getSourceRange()).text() == "0" &&
         ignores_rows(unit_, *plan_.function);
}

// A guarded `if`, with only those terms of its condition that the region's options do not test.
Text RegionSpeller::rest_of_guard(const ThreadGuard& guard, const Item& item) {
  const Span condition = exact_span(*cast<IfStmt>(item.statement())->getCond());
  std::vector<Text> terms;
  terms.reserve(guard.other_terms.size());
  for (const Expr* term : guard.other_terms)
    terms.push_back(expressions_.code(exact_span(*term), Side::region));
  return expressions_.code({condition.file, item.text.begin, condition.begin}, Side::region) +
         join(terms, guard.is_exit ? " || " : " && ") +
         expressions_.code({condition.file, condition.end, item.text.end}, Side::region) +
         item.trail;
}

// The statement that a header governs, as a lambda's body.
Text RegionSpeller::governed(SourceLocation close, const Item& item) {
  const SourceFile& file = *item.text.file;
  const Span after{&file, unit_.locator.token(close).end, item.text.end};
  if (file.token_from(after.begin)->is(tok::l_brace))
    return (after.text().starts_with("{") ? " " : "") + expressions_.code(after, Side::region);
  return rewriter_.spell({"loops.block-strided", after.text().contains('\n') ? "lines" : "line"},
                         {{"body", expressions_.code(after, Side::region)}});
}

void RegionSpeller::add_region(const Step& step, Lines& lines) {
  const Item& first = step.items.front();
  if (first.after_blank_line) lines.leave_gap();
  Text body;
  const Text flag =
      step.sheds_threads ? variables_.new_name("flag-name", ++state_.counts["flag"]) : Text();
  const bool is_one_branch = step.guard && step.guard->is_whole_condition && !step.guard->is_exit;
  if (is_one_branch) {
    add_lead(first, lines);
    body = governed(cast<IfStmt>(first.statement())->getRParenLoc(), first);
  } else {
    expressions_.run_collectives(step, lines);
    Lines inner;
    const bool sets_numbers = statements_.only_sets_numbers(step);
    const auto items = llvm::to_vector(llvm::make_pointer_range(step.items));
    for (size_t i = 0; i < items.size();) {
      const Item& item = *items[i];
      if (i == 0 && step.guard && !step.guard->is_whole_condition) {
        add_lead(*items[i++], inner);
        inner.add(rest_of_guard(*step.guard, item));
        continue;
      }
      if (!statements_.is_moved(item)) {
        i += statements_.add_statement(ArrayRef(items).drop_front(i), Side::region, inner);
        continue;
      }
      statements_.add_moved(*items[i++], sets_numbers, lines, inner);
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
             {"body", body_of(step.closure, body)}});
  for (const Stream& stream : step.closure.streams)
    lines.add(spell(prefetch_rule, "statement", {{"address", address(stream)}}));
  lines.add(is_one_branch ? call + first.trail : call);
  if (step.sheds_threads) go_on_with("where", flag, "return", lines);
}

Text RegionSpeller::elements(const Step& step) {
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
      {"bound", expressions_.code(exact_span(*loop.bound), Side::block)},
      {"options", options(step.closure, hints)},
      {"parameters",
       parameters(step.closure,
                  may_name(unit_, *loop.loop->getBody(), *loop.index) ? named : type)},
      {"body", body_of(step.closure, governed(loop.loop->getRParenLoc(), step.items[0]))}};
  if (loop.kind != ElementLoop::Kind::other)
    return spell(region_rule,
                 loop.kind == ElementLoop::Kind::over_grid ? "grid-elements" : "block-elements",
                 bindings);
  const Text first = statements_.named_index(*loop.first, type);
  bindings["first"] = first.empty() ? expressions_.operand(step.operand, type) : first;
  bindings["stride"] = expressions_.code(exact_span(*loop.stride), Side::block);
  return spell(region_rule, "elements", bindings);
}

}  // namespace kernport
