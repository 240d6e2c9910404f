#include "derive/body.h"

namespace kernport {

using namespace clang;

Text BodySpeller::body() {
  state_.threads = rewriter_.spell({region_rule, "block"});
  Lines lines;
  for (const auto& [variable, carried] : plan_.carried)
    if (carried.kind == Carried::Kind::parameter)
      lines.add(spell(variables_rule, "copy",
                      {{"type", variables_.holder_type(*variable, variables_.layout(*variable))},
                       {"name", variables_.holder(*variable)},
                       {"source", variable->getNameAsString()}}));
  const Text text = steps(plan_.root.body, plan_.root.closing_comments, lines);
  check_dormant_code(text);
  return text;
}

// The text between the parts of a statement that is taken apart is not copied.
void BodySpeller::check_dormant_code(const Text& text) {
  for (const Dormant& code : unit_.dormant.in(span_of(*plan_.function->getBody()))) {
    if (code.kind < Dormant::Kind::code) continue;
    for (const Token& token : code.place.file->tokens_in(code.place))
      if (!state_.failure && token.directive < 0 &&
          (code.is_macro || llvm::is_contained(code.tokens, &token)) &&
          llvm::none_of(
              text.pieces, [&](const Piece& piece) { return piece.span.contains(token.span); }))
        state_.failure =
            diagnose(token.span, Severity::note, "", "an #if holds part of a statement");
  }
}

Text BodySpeller::control(const Step& step) {
  const Item& item = step.items[0];
  const Stmt& source = *item.statement();
  Text inner = steps(step.body, step.closing_comments);
  const auto header = [&](SourceLocation close) {
    return expressions_.code(item.text.through(unit_.locator.token(close)), Side::block) + " ";
  };
  if (step.settled)
    return spell(members_rule, "settled",
                 {{"condition", exact_span(*cast<IfStmt>(source).getCond())},
                  {"value", *step.settled ? "true" : "false"},
                  {"body", inner}});
  if (const auto* branch = dyn_cast<IfStmt>(&source))
    return header(branch->getRParenLoc()) + inner +
           (branch->getElse() ? " else " + steps(step.other, {}) : Text());
  if (const auto* counted = dyn_cast<ForStmt>(&source))
    return header(counted->getRParenLoc()) + inner;
  if (const auto* leading = dyn_cast<WhileStmt>(&source))
    return header(leading->getRParenLoc()) + inner;
  if (const auto* choice = dyn_cast<SwitchStmt>(&source))
    return header(choice->getRParenLoc()) + inner;
  if (const auto* trailing = dyn_cast<DoStmt>(&source))
    return "do " + inner + " " +
           expressions_.code(unit_.locator.token(trailing->getWhileLoc()).through(item.text),
                             Side::block);
  return inner;
}

// `keyword (const auto active = ...) { steps }`, where the steps run on those threads.
Text BodySpeller::on_part(StringRef keyword, StringRef test, const Text& condition,
                          ArrayRef<Step> inner, Span closing) {
  const Text name = variables_.new_name("part-name", ++state_.parts);
  const Text part = spell(branches_rule, test, {{"name", name}, {"condition", condition}});
  const Text outer = std::exchange(state_.threads, name);
  const Text text = keyword.str() + " (" + part + ") " + steps(inner, closing);
  state_.threads = outer;
  --state_.parts;
  return text;
}

void BodySpeller::add_branch(const Step& step, Lines& lines) {
  const bool has_two_parts = step.kind == Kind::leave ? !step.body.empty() : !step.other.empty();
  Text condition = has_two_parts ? expressions_.operand(step.operand, "bool")
                                 : expressions_.test_of(step.operand);
  if (has_two_parts) {
    const Text name = variables_.new_name("condition-name", ++state_.counts["condition"]);
    lines.add(spell(variables_rule, "result", {{"name", name}, {"value", condition}}));
    condition = name;
  }
  const auto add_other = [&] {
    if (!step.other.empty()) lines.add(on_part("if", "unless", condition, step.other, {}));
  };
  if (step.other_goes_first) add_other();
  if (step.kind == Kind::branch || has_two_parts)
    lines.add(on_part("if", "where", condition, step.body, step.closing_comments));
  if (!step.other_goes_first) add_other();
  if (step.kind == Kind::branch) return;
  go_on_with("unless", condition, span_of(*step.jump), lines);
}

// Each thread tests its condition at the end of its rounds, and keeps the result in a flag.
void BodySpeller::add_flagged_loop(const Step& step, Lines& lines) {
  const Text flag = variables_.new_name("flag-name", ++state_.counts["flag"]);
  lines.add(isa<DoStmt>(step.items[0].statement())
                ? spell(branches_rule, "raised-flag", {{"name", flag}})
                : spell(branches_rule, "flag",
                        {{"name", flag}, {"value", expressions_.operand(step.operand, "bool")}}));
  const Text name = variables_.new_name("part-name", ++state_.parts);
  const Text part = spell(branches_rule, "where", {{"name", name}, {"condition", flag}});
  const Text outer = std::exchange(state_.threads, name);
  Lines round;
  add_steps(step.body, round);
  round.add(spell(branches_rule, "retest",
                  {{"name", flag},
                   {"options", options(step.operand.closure)},
                   {"parameters", parameters(step.operand.closure)},
                   {"value", value_of(step.operand.closure,
                                      expressions_.code(exact_span(*step.operand.expression),
                                                        Side::region))}}));
  state_.threads = outer;
  --state_.parts;
  lines.add("while (" + part + ") " + round.braced());
}

void BodySpeller::add_loop(const Step& step, Lines& lines) {
  Lines scope;
  const bool needs_scope = !step.other.empty() || step.remembers_exit;
  Lines& into = needs_scope ? scope : lines;
  add_steps(step.other, into);
  if (step.remembers_exit)
    add_flagged_loop(step, into);
  else if (step.operand.kind == Operand::Kind::uniform)
    into.add("while (" + expressions_.operand(step.operand) + ") " + steps(step.body, {}));
  else
    into.add(on_part("while", "where", expressions_.test_of(step.operand), step.body, {}));
  if (needs_scope) lines.add(scope.braced(true));
}

Text BodySpeller::round(const Step& step) {
  Text body = steps(step.body, {});
  return jumps_out_of(step.items[0].statement()).continues.empty()
             ? body
             : "do " + body + " while (false);";
}

void BodySpeller::add_steps(ArrayRef<Step> list, Lines& lines) {
  for (; !list.empty(); list = list.drop_front()) {
    const Step& step = list.front();
    const Item& item = step.items.front();
    if (step.kind == Kind::region) {
      regions_.add_region(step, lines);
      continue;
    }
    if (step.kind == Kind::once && step.collectives.empty()) {
      const auto run = list.take_while([](const Step& next) { return next.kind == Kind::once; });
      const auto items =
          llvm::to_vector(llvm::map_range(run, [](const Step& s) { return &s.items[0]; }));
      if (statements_.is_moved(item)) {
        add_lead(item, lines);
        lines.add(bare_comment(item.trail));
      } else {
        list = list.drop_front(statements_.add_statement(items, Side::block, lines) - 1);
      }
      continue;
    }
    add_lead(item, lines, step.kind == Kind::control || step.kind == Kind::label);
    expressions_.run_collectives(step, lines);
    switch (step.kind) {
      case Kind::once: lines.add(statements_.statement(item, Side::block, true)); break;
      case Kind::elements: lines.add(regions_.elements(step) + item.trail); break;
      case Kind::control: lines.add(control(step) + item.trail); break;
      case Kind::branch:
      case Kind::leave: add_branch(step, lines); break;
      case Kind::loop: add_loop(step, lines); break;
      case Kind::round: lines.add(round(step)); break;
      case Kind::label:
        lines.add(Text(item.text, Side::block) + (list.size() == 1 ? ";" : ""));
        break;
      case Kind::result:
        lines.add("return " + expressions_.operand(step.operand, result_type_) + ";" + item.trail);
        break;
      case Kind::region: break;
    }
  }
}

Text BodySpeller::steps(ArrayRef<Step> list, Span closing, Lines lines) {
  const Text outer = state_.threads;
  const int parts = state_.parts;
  add_steps(list, lines);
  lines.add(closing);
  state_.threads = outer;
  state_.parts = parts;
  return lines.braced();
}

}  // namespace kernport
