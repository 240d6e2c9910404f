// Gives strided loops, bounds checks and other idioms their plain names. Each is optional.

#include "analysis/core/parentheses.h"
#include "analysis/core/unit_index.h"
#include "analysis/core/unseen_code.h"
#include "analysis/kernels/index_idioms.h"
#include "analysis/kernels/plain_idioms.h"
#include "rewrite/kernels/read_order.h"
#include "rewrite/kernels/statement_gap.h"
#include "rewrite/unit_rewrite.h"

namespace kernport {

using namespace clang;

namespace {

class IdiomRewriter {
 public:
  IdiomRewriter(const ParsedUnit& unit, const RuleSet& rules, UnitFacts& facts)
      : unit_(unit), locator_(unit.locator), rules_(rules), facts_(facts) {}

  void rewrite(const FunctionDecl& function) {
    if (space_of(function) == Space::host) return propose_roundings(function);
    const LocalVariables locals(unit_, function);
    for_each<ForStmt>(function.getBody(), [&](const ForStmt& loop) {
      if (loop.getBeginLoc().isFileID())
        propose(statement_span(unit_, loop),
                [&](Rewriter& rewriter) { rewrite_strided_loop(locals, loop, rewriter); });
    });
    if (space_of(function) != Space::kernel) return;
    propose(locator_.position(function.getBody()->getBeginLoc()), [&](Rewriter& rewriter) {
      if (const auto found = find_checked_index(unit_, locals, function))
        rewrite_checked_index(*found, *function.getBody(), rewriter);
    });
    if (ignores_rows(unit_, function))
      for_each<BinaryOperator>(function.getBody(),
                               [&](const BinaryOperator& test) { propose_first_thread(test); });
  }

 private:
  Context context(const Stmt& node) const { return context_of(unit_, DynTypedNode::create(node)); }

  void propose(Span place, llvm::function_ref<void(Rewriter&)> make) {
    if (!place) return;
    Proposal proposal;
    Rewriter rewriter(rules_, proposal.findings);
    make(rewriter);
    proposal.accepted = !proposal.findings.edits.empty();
    facts_.propose(ProposalKind::idiom, place, proposal);
  }

  static bool has_directive(Span span) {
    return llvm::any_of(span.file->tokens_in(span),
                        [](const Token& token) { return token.directive >= 0; });
  }

  Text parameter_for(const VarDecl& index, bool is_named = true) const {
    if (index.getType()->getContainedAutoType())
      return is_named ? "unsigned " + index.getNameAsString() : "unsigned";
    const Span named = locator_.span({index.getBeginLoc(), index.getLocation()});
    const Span name = locator_.token(index.getLocation());
    return is_named || !named.contains(name) || named == name
               ? named
               : named.through(named.file->token_before(name.begin)->span);
  }

  // An argument needs no parentheses of its own.
  Span bare(const Expr& bound, Span whole) const {
    const Expr* inner = bound.IgnoreParenImpCasts();
    const Span span = locator_.extent(inner->getSourceRange());
    return bound.getBeginLoc().isFileID() && !as_binary(inner, BO_Comma) &&
                   span == locator_.span(inner->getSourceRange()) && whole.contains(span)
               ? span
               : whole;
  }

  // The text after a header, as a block.
  static Text braced(const Rewriter& rewriter, Span body) {
    const Token& first = *body.file->token_from(body.begin);
    if (first.is(tok::l_brace)) return (body.text().starts_with("{") ? " " : "") + Text(body);
    return rewriter.spell({"loops.block-strided", body.text().contains('\n') ? "lines" : "line"},
                          {{"body", body}});
  }

  void rewrite_strided_loop(const LocalVariables& locals, const ForStmt& loop,
                            Rewriter& rewriter) const {
    const std::optional<ElementLoop> strided = as_element_loop(unit_, locals, loop);
    if (!strided || !strided->is_spelled_out || strided->kind == ElementLoop::Kind::other ||
        !locals.is_invariant(unit_, *strided->bound, &loop) || follows_pragma(unit_, loop))
      return;
    if (strided->kind == ElementLoop::Kind::over_grid &&
        !may_name_global_index(unit_, rules_, *strided->first))
      return;
    const VarDecl& index = *strided->index;
    const Span whole = statement_span(unit_, loop);
    const Span bound = locator_.span(strided->bound->getSourceRange());
    const Span close = locator_.token(loop.getRParenLoc());
    if (!whole.contains(locator_.span({index.getBeginLoc(), index.getLocation()})) ||
        !whole.contains(bound) || !whole.contains(close) || has_directive(whole.through(close)))
      return;
    rewriter.replace(whole,
                     {strided->kind == ElementLoop::Kind::over_grid ? "loops.grid-strided"
                                                                    : "loops.block-strided",
                      "loop"},
                     {{"bound", bare(*strided->bound, bound)},
                      {"index", parameter_for(index, may_name(unit_, *loop.getBody(), index))},
                      {"body", braced(rewriter, {whole.file, close.end, whole.end})}},
                     context(loop));
  }

  // From the end of an early return to the last thing in the function, less blank lines at the top.
  static Span rest_of_function(Span check, Span closing_brace) {
    Span rest = check.between(closing_brace);
    const StringRef text = rest.text(), gap = text.drop_back(text.ltrim().size());
    rest.end -= text.size() - text.rtrim().size();
    if (const size_t last = gap.rfind('\n'); last != StringRef::npos)
      rest.begin += last - (last > 0 && gap[last - 1] == '\r');
    return rest;
  }

  void rewrite_checked_index(const CheckedIndex& found, const Stmt& body,
                             Rewriter& rewriter) const {
    constexpr StringRef rule = "index.bounds-check";
    const VarDecl& index = *found.index;
    const Span declaration = locator_.span(found.declaration->getSourceRange());
    const Span check = statement_span(unit_, *found.check);
    const Span bound = locator_.span(found.bound->getSourceRange());
    const Span close = locator_.token(found.check->getRParenLoc());
    if (!may_name_global_index(unit_, rules_, *index.getInit()) || !declaration || !check ||
        !check.contains(bound) ||
        !declaration.contains(locator_.span({index.getBeginLoc(), index.getLocation()})) ||
        !names_only_indices(locator_.span(index.getInit()->getSourceRange())) ||
        locator_.extent(found.bound->getSourceRange()) != bound ||
        (found.is_exit && !found.check->getEndLoc().isFileID()))
      return;
    const Span rest = rest_of_function(check, locator_.token(body.getEndLoc()));
    const Text text = rewriter.spell(
        {rule, "call"},
        {{"bound", bare(*found.bound, bound)},
         {"index", parameter_for(index)},
         {"body", found.is_exit ? rewriter.spell({rule, "rest"}, {{"body", indented(rest)}})
                                : braced(rewriter, {check.file, close.end, check.end})}});
    rewriter.add(
        {.span = with_gap_below(declaration), .rule = rule.str(), .only_in_thread_form = true});
    rewriter.add({.span = found.is_exit ? check.through(rest) : check,
                  .text = text,
                  .rule = rule.str(),
                  .only_in_thread_form = true,
                  .context = context(*found.check)});
  }

  static Text indented(Span span) {
    Text text = span;
    for (Piece& piece : text.pieces) ++piece.depth;
    return text;
  }

  void propose_first_thread(const BinaryOperator& test) {
    const FirstThread kind = tests_for_first_thread(unit_, test);
    if (kind == FirstThread::no || !test.getOperatorLoc().isFileID()) return;
    const Span span = locator_.extent(test.getSourceRange());
    if (!names_only_indices(span) || !stands_alone(unit_, test, span)) return;
    propose(span, [&](Rewriter& rewriter) {
      rewriter.replace(with_parentheses(unit_, test, span),
                       {"index.first-thread", kind == FirstThread::of_grid ? "grid" : "block"}, {},
                       context(test));
    });
  }

  void propose_roundings(const FunctionDecl& function) {
    for (const RoundedUp& found : find_grid_roundings(unit_, function)) {
      const Expr* sum = found.division->getLHS()->IgnoreImpCasts();
      const Span whole = locator_.extent(found.division->getSourceRange());
      const Span total = locator_.span(found.total->IgnoreParens()->getSourceRange());
      const Span part = locator_.span(as_argument(found.part)->getSourceRange());
      const Span outer_total = locator_.span(found.total->getSourceRange());
      if (!found.division->getOperatorLoc().isFileID() || !sum->getBeginLoc().isFileID() ||
          !sum->IgnoreParens()->getExprLoc().isFileID() || !whole.contains(outer_total) ||
          !whole.contains(part) || has_directive(whole) ||
          unit_.dormant.any(whole, Dormant::Kind::code) || as_binary(found.total, BO_Comma))
        continue;
      propose(whole, [&](Rewriter& rewriter) {
        rewriter.replace(with_parentheses(unit_, *found.division, whole),
                         {"kernel.grid-size", "call"},
                         {{"total", whole.contains(total) ? total : outer_total}, {"part", part}});
      });
    }
  }

  const ParsedUnit& unit_;
  const Locator& locator_;
  const RuleSet& rules_;
  UnitFacts& facts_;
};

}  // namespace

void propose_idioms(const ParsedUnit& unit, const UnitIndex& index, const RuleSet& rules,
                    UnitFacts& facts) {
  IdiomRewriter idioms(unit, rules, facts);
  for (const FunctionDecl* function : index.concrete_functions) idioms.rewrite(*function);
}

}  // namespace kernport
