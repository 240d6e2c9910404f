// Spells the order of the steps, and the branches and loops round them.

#include "rules/block_speller.h"

namespace kernport {

using namespace clang;

Text Speller::control(const Step& step) {
  const Item& item = step.items[0];
  const Stmt& source = *item.statement();
  Text inner = steps(step.body, step.closing_comments);
  const auto header = [&](SourceLocation close) {
    return code(item.text.through(unit_.locator.token(close)), Side::block) + " ";
  };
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
           code(unit_.locator.token(trailing->getWhileLoc()).through(item.text), Side::block);
  return inner;
}

// `keyword (const auto active = ...) { steps }`, where the steps run on those threads.
Text Speller::on_part(StringRef keyword, StringRef test, const Text& condition,
                      ArrayRef<Step> inner, Span closing) {
  const Text name = variables_.new_name("part-name", ++parts_);
  const Text part = spell(branches_rule, test, {{"name", name}, {"condition", condition}});
  const Text outer = std::exchange(block_, name);
  const Text text = keyword.str() + " (" + part + ") " + steps(inner, closing);
  block_ = outer;
  --parts_;
  return text;
}

// The rest of the list runs on the threads that pass the test.
void Speller::go_on_with(StringRef test, const Text& condition, const Text& jump, Lines& lines) {
  const Text rest = variables_.new_name("part-name", ++parts_);
  lines.add(spell(branches_rule, test, {{"name", rest}, {"condition", condition}}) + ";");
  lines.add(spell(branches_rule, "leave", {{"name", rest}, {"jump", jump}}));
  block_ = rest;
}

void Speller::add_branch(const Step& step, Lines& lines) {
  const bool has_two_parts = step.kind == Kind::leave ? !step.body.empty() : !step.other.empty();
  Text condition = has_two_parts ? operand(step.operand, "bool") : test_of(step.operand);
  if (has_two_parts) {
    const Text name = variables_.new_name("condition-name", ++counts_["condition"]);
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
void Speller::add_flagged_loop(const Step& step, Lines& lines) {
  const Text flag = variables_.new_name("flag-name", ++counts_["flag"]);
  lines.add(isa<DoStmt>(step.items[0].statement())
                ? spell(branches_rule, "raised-flag", {{"name", flag}})
                : spell(branches_rule, "flag",
                        {{"name", flag}, {"value", operand(step.operand, "bool")}}));
  const Text name = variables_.new_name("part-name", ++parts_);
  const Text part = spell(branches_rule, "where", {{"name", name}, {"condition", flag}});
  const Text outer = std::exchange(block_, name);
  Lines round;
  add_steps(step.body, round);
  round.add(spell(branches_rule, "retest",
                  {{"name", flag},
                   {"options", options(step.operand.closure)},
                   {"parameters", parameters(step.operand.closure)},
                   {"value", code(exact_span(*step.operand.expression), Side::region)}}));
  block_ = outer;
  --parts_;
  lines.add("while (" + part + ") " + round.braced());
}

void Speller::add_loop(const Step& step, Lines& lines) {
  Lines scope;
  const bool needs_scope = !step.other.empty() || step.remembers_exit;
  Lines& into = needs_scope ? scope : lines;
  add_steps(step.other, into);
  if (step.remembers_exit)
    add_flagged_loop(step, into);
  else if (step.operand.kind == Operand::Kind::uniform)
    into.add("while (" + operand(step.operand) + ") " + steps(step.body, {}));
  else
    into.add(on_part("while", "where", test_of(step.operand), step.body, {}));
  if (needs_scope) lines.add(scope.braced(true));
}

Text Speller::round(const Step& step) {
  Text body = steps(step.body, {});
  return jumps_out_of(step.items[0].statement()).continues.empty()
             ? body
             : "do " + body + " while (false);";
}

void Speller::add_steps(ArrayRef<Step> list, Lines& lines) {
  for (; !list.empty(); list = list.drop_front()) {
    const Step& step = list.front();
    const Item& item = step.items.front();
    if (step.kind == Kind::region) {
      add_region(step, lines);
      continue;
    }
    if (step.kind == Kind::once && step.collectives.empty()) {
      const auto run = list.take_while([](const Step& next) { return next.kind == Kind::once; });
      const auto items =
          llvm::to_vector(llvm::map_range(run, [](const Step& s) { return &s.items[0]; }));
      if (is_moved(item)) {
        add_lead(item, lines);
        lines.add(bare_comment(item.trail));
      } else {
        list = list.drop_front(add_statement(items, Side::block, lines) - 1);
      }
      continue;
    }
    add_lead(item, lines, step.kind == Kind::control || step.kind == Kind::label);
    run_collectives(step, lines);
    switch (step.kind) {
      case Kind::once: lines.add(statement(item, Side::block, true)); break;
      case Kind::elements: lines.add(elements(step) + item.trail); break;
      case Kind::control: lines.add(control(step) + item.trail); break;
      case Kind::branch:
      case Kind::leave: add_branch(step, lines); break;
      case Kind::loop: add_loop(step, lines); break;
      case Kind::round: lines.add(round(step)); break;
      case Kind::label:
        lines.add(Text(item.text, Side::block) + (list.size() == 1 ? ";" : ""));
        break;
      case Kind::result:
        lines.add("return " + operand(step.operand, result_type_) + ";" + item.trail);
        break;
      case Kind::region: break;
    }
  }
}

Text Speller::steps(ArrayRef<Step> list, Span closing, Lines lines) {
  const Text outer = block_;
  const int parts = parts_;
  add_steps(list, lines);
  lines.add(closing);
  block_ = outer;
  parts_ = parts;
  return lines.braced();
}

}  // namespace kernport
