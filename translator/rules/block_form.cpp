#include "rules/block_form.h"

#include "rules/block_speller.h"

namespace kernport {

using namespace clang;

namespace {

std::string located(unsigned line, StringRef reason) {
  return fmt::format("line {}: {}", line, reason);
}

}  // namespace

Text Speller::body() {
  Lines lines;
  for (const auto& [variable, carried] : plan_.carried)
    if (carried.kind == Carried::Kind::parameter)
      lines.add(spell(variables_rule, "copy",
                      {{"type", variables_.holder_type(*variable, variables_.layout(*variable))},
                       {"name", variables_.holder(*variable)},
                       {"source", variable->getNameAsString()}}));
  note_replaced_variables();
  const Text text = steps(plan_.root.body, plan_.root.closing_comments, lines);
  check_dormant_code(text);
  return text;
}

Text Speller::spell(StringRef rule, StringRef name, Bindings bindings) const {
  bindings.try_emplace("threads", block_);
  return rewriter_.spell({rule, name}, bindings);
}

Span Speller::span_of(const Stmt& node) { return unit_.locator.extent(node.getSourceRange()); }

// A part of a statement can be moved only if no macro use holds both it and something else.
Span Speller::exact_span(const Expr& part) {
  const Span span = unit_.locator.span(part.getSourceRange());
  if (span != span_of(part)) fail(part, "a macro hides the structure", true);
  return span_of(part);
}

void Speller::fail(const Stmt& where, const std::string& reason, bool macro_hides) {
  if (!failure) failure = diagnose(span_of(where), Severity::note, "", reason);
  for (const SourceLocation end : {where.getBeginLoc(), where.getEndLoc()})
    if (macro_hides && end.isMacroID()) form_.macros_in_the_way.insert(unit_.locator.extent(end));
}

// The text between the parts of a statement that is taken apart is not copied.
void Speller::check_dormant_code(const Text& text) {
  for (const Dormant& code : unit_.dormant.in(span_of(*plan_.function->getBody()))) {
    if (code.kind < Dormant::Kind::code) continue;
    for (const Token& token : code.place.file->tokens_in(code.place))
      if (!failure && token.directive < 0 &&
          (code.is_macro || llvm::is_contained(code.tokens, &token)) &&
          llvm::none_of(
              text.pieces, [&](const Piece& piece) { return piece.span.contains(token.span); }))
        failure = diagnose(token.span, Severity::note, "", "an #if holds part of a statement");
  }
}

// The source, with each outermost collective in it replaced.
Text Speller::code(Span span, Side side, const Expr* except) {
  if (collectives_.empty())
    for (const auto& [expression, collective] : plan_.collectives)
      collectives_[{span_of(*expression).begin, ~span_of(*expression).end}].push_back(&collective);
  Text text;
  for (auto entry = collectives_.lower_bound({span.begin, 0});
       entry != collectives_.end() && entry->first.first < span.end; ++entry) {
    const auto others = llvm::make_filter_range(
        llvm::reverse(entry->second), [&](auto* one) { return one->expression != except; });
    if (others.empty() || ~entry->first.second > span.end) continue;
    const Collective* collective = *others.begin();
    const Span place = exact_span(*collective->expression);
    if (place.begin < span.begin) continue;
    text += Text({span.file, span.begin, place.begin}, side);
    text += collective->is_in_place ? call(*collective) : results_.at(collective->expression);
    span.begin = place.end;
  }
  return text + Text(span, side);
}

// A pragma stays only with a loop that stays.
void Speller::add_lead(const Item& item, Lines& lines, bool with_directives) {
  if (item.after_blank_line) lines.leave_gap();
  if (!item.lead || item.lead.empty()) return;
  if (with_directives) return lines.add(item.lead);
  for (const Span comment : item.lead.file->comments_in(item.lead)) lines.add(comment);
}

// A comment that followed a statement which is gone.
Span Speller::bare_comment(Span trail) {
  if (trail) trail.begin = trail.end - trail.text().ltrim().size();
  return trail;
}

// The statement, or its declaration of one variable.
Text Speller::statement(const Item& item, Side side, bool is_whole) {
  if (item.is_split && !is_whole) {
    const Declarator& declarator = *item.declarator;
    return Text(declarator.specifiers, side) + " " + code(declarator.whole, side) + ";" +
           item.trail;
  }
  const bool lacks_semicolon = item.is_plain && isa<Expr>(item.statement()) &&
                               !item.text.text().ends_with(";") &&
                               (item.statement()->getEndLoc().isFileID() || item.is_header);
  return code(item.text, side) + (lacks_semicolon ? ";" : "") + item.trail;
}

// How many items from the front are one declaration that stays as it is; 1 for any other item.
size_t Speller::whole_statement(ArrayRef<const Item*> items) const {
  if (!items[0]->is_split) return 1;
  const size_t count = llvm::range_size(cast<DeclStmt>(items[0]->statement())->decls());
  return items.size() >= count &&
                 llvm::all_of(items.take_front(count),
                              [&](const Item* item) {
                                return item->statement() == items[0]->statement() &&
                                       !is_moved(*item);
                              })
             ? count
             : 1;
}

size_t Speller::add_statement(ArrayRef<const Item*> items, Side side, Lines& lines) {
  const size_t count = whole_statement(items);
  Item item = *items[0];
  item.trail = items[count - 1]->trail;
  add_lead(item, lines);
  lines.add(statement(item, side, count > 1));
  return count;
}

void BlockForm::merge(const BlockForm& other) {
  macros_in_the_way.insert(other.macros_in_the_way.begin(), other.macros_in_the_way.end());
  twins.insert(other.twins.begin(), other.twins.end());
  twinned.insert(other.twinned.begin(), other.twinned.end());
  if (body.empty() || body == other.body) return;
  reason = other.body.empty() ? other.reason
                              : "its instantiations or units would need different regions";
  body = {};
}

BlockForm make_block_form(BlockPlanner& planner, const FunctionDecl& kernel,
                          const Rewriter& rewriter) {
  BlockForm form;
  auto plan = planner.plan(kernel, std::vector<Shape>(kernel.getNumParams(), Shape::uniform));
  const bool waits = has(planner.effects().of(kernel), Effects::waits);
  if (!plan) {
    llvm::handleAllErrors(plan.takeError(), [&](const Refusal& refusal) {
      if (!waits) return;
      const Span where = refusal.where;
      form.reason = where ? located(where.file->line(where.begin), refusal.reason) : refusal.reason;
      if (refusal.macro_hides) form.macros_in_the_way.insert(where);
    });
    return form;
  }
  if ((*plan)->benefit.empty()) return form;
  std::set<const BlockPlan*> spelled;
  Speller speller(planner.unit(), **plan, rewriter, form, spelled);
  const Text body = speller.body();
  if (!speller.failure) {
    form.body = body;
    form.reason = (*plan)->benefit;
  } else if (waits) {
    form.reason = located(speller.failure->line, speller.failure->message);
  } else {
    form.macros_in_the_way.clear();
  }
  return form;
}

}  // namespace kernport
