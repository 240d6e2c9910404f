#include "rules/pattern.h"

#include <clang/ASTMatchers/ASTMatchFinder.h>
#include <clang/ASTMatchers/Dynamic/Parser.h>
#include <clang/Lex/Lexer.h>
#include <clang/Tooling/Transformer/Parsing.h>
#include <llvm/Support/Regex.h>

#include "rules/conditions.h"

namespace kernport {

using namespace clang;
using ast_matchers::MatchFinder;

struct Pattern {
  struct Condition {
    NodeFact fact;
    std::string node;
    bool negated;
  };
  ast_matchers::internal::DynTypedMatcher matcher;
  std::set<std::string> nodes;
  std::vector<Condition> conditions;
};

namespace {

constexpr StringRef root_node = "root";

std::set<std::string> quoted_after(StringRef text, StringRef prefix) {
  std::set<std::string> found;
  const llvm::Regex quoted((prefix + "[[:space:]]*\"([^\"]*)\"").str());
  for (SmallVector<StringRef> groups; quoted.match(text, &groups);) {
    found.insert(groups[1].str());
    text = text.drop_front(groups[0].end() - text.begin());
  }
  return found;
}

// A bound node's bare name stands for node("name").
llvm::Expected<transformer::RangeSelector> selector_of(const Pattern& pattern, StringRef text) {
  if (pattern.nodes.contains(text.str())) return transformer::node(text.str());
  std::set<std::string> used = quoted_after(text, "[(,]");
  if (!text.contains('(')) used.insert(text.str());
  for (const std::string& node : used)
    if (!pattern.nodes.contains(node))
      return llvm::createStringError("the matcher binds no node \"" + node + '"');
  return transformer::parseRangeSelector(text);
}

class Applier : public MatchFinder::MatchCallback {
 public:
  Applier(const ParsedUnit& unit, const Rule& rule, Rewriter& rewriter)
      : unit_(unit), rule_(rule), rewriter_(rewriter) {}

  void run(const MatchFinder::MatchResult& match) override {
    const auto& nodes = match.Nodes.getMap();
    const DynTypedNode& root = nodes.find(root_node)->second;
    const SourceLocation start = root.getSourceRange().getBegin();
    if (!unit_.locator.is_user(start)) return;
    for (const Pattern::Condition& condition : rule_.pattern->conditions) {
      const auto node = nodes.find(condition.node);
      if (node == nodes.end() || condition.fact(unit_, node->second) == condition.negated) return;
    }
    const Span position = unit_.locator.position(start);
    if (rule_.severity == Severity::error)
      rewriter_.refuse(position, rule_.id, rule_.message);
    else if (rule_.severity)
      rewriter_.report(position, *rule_.severity, rule_.id, rule_.message);

    std::vector<Edit> edits;
    for (const EditRule& edit : rule_.edits) {
      auto made = make_edit(edit, match);
      if (!made)
        return rewriter_.refuse(position, rule_.id,
                                "the rule does not apply: " + llvm::toString(made.takeError()));
      if (!made->span) return rewriter_.hidden(position, "what rule '" + rule_.id + "' matches");
      made->context = context_of(unit_, root);
      edits.push_back(std::move(*made));
    }
    for (Edit& edit : edits) rewriter_.add(std::move(edit));
  }

 private:
  // Empty where a macro is in the way. That includes a macro's body, since the rule may not match
  // all its expansions.
  llvm::Expected<Span> select(StringRef selector, const MatchFinder::MatchResult& match) const {
    const auto nodes = match.Nodes.getMap();
    Span span;
    if (const auto node = nodes.find(selector); node != nodes.end()) {
      span = unit_.locator.span(node->second.getSourceRange());
    } else {
      auto range = llvm::cantFail(selector_of(*rule_.pattern, selector))(match);
      if (!range) return range.takeError();
      const Span first = unit_.locator.token(range->getBegin()),
                 last = unit_.locator.token(range->getEnd());
      if (range->isTokenRange())
        span = unit_.locator.span(range->getAsRange());
      else if (first && first.file == last.file && first.begin <= last.begin)
        span = {first.file, first.begin, last.begin};
    }
    return span && span.file->directive_at(span.begin) ? Span{} : span;
  }

  llvm::Expected<Edit> make_edit(const EditRule& edit,
                                 const MatchFinder::MatchResult& match) const {
    Bindings bindings;
    for (const std::string& hole : llvm::cantFail(holes_of(edit.with))) {
      if (!binds(*rule_.pattern, hole)) continue;
      auto span = select(hole, match);
      if (!span) return span.takeError();
      if (!*span) return Edit{};
      bindings[hole] = *span;
    }
    Span span;
    if (llvm::Error error = select(edit.selector, match).moveInto(span)) return error;
    if (!span) return Edit{};
    Text text = rewriter_.fill(edit.with, bindings);
    if (span.empty()) {
      const Token* next = span.file->token_from(span.begin);
      const bool is_before = next && next->span.begin == span.begin;
      span = is_before ? next->span : span.file->token_before(span.begin)->span;
      text = is_before ? text + span : span + text;
    } else if (edit.action == EditRule::Action::insert_before) {
      text += span;
    } else if (edit.action == EditRule::Action::insert_after) {
      text = span + text;
    }
    return Edit{.span = span, .text = text, .rule = rule_.id, .is_users = rule_.is_users};
  }

  const ParsedUnit& unit_;
  const Rule& rule_;
  Rewriter& rewriter_;
};

}  // namespace

std::shared_ptr<const Pattern> compile_pattern(const Rule& rule, const PatternFault& fault) {
  std::string one_line = rule.match;
  llvm::replace(one_line, '\n', ' ');
  StringRef text = one_line;
  ast_matchers::dynamic::Diagnostics errors;
  auto matcher = ast_matchers::dynamic::Parser::parseMatcherExpression(text, &errors);
  if (matcher) matcher->setAllowBind(true);
  if (!matcher || !MatchFinder().addDynamicMatcher(*matcher, nullptr)) {
    const std::string all =
        matcher ? "0:0: it matches no kind of node by itself" : errors.toString();
    const auto [place, message] = StringRef(all).split('\n').first.split(": ");
    size_t column = 0;
    place.split(':').second.getAsInteger(10, column);
    fault(rule.match, "bad matcher: " + message.str(), column);
    return nullptr;
  }
  auto pattern = std::make_shared<Pattern>(
      Pattern{*matcher->tryBind(root_node), quoted_after(one_line, "bind[[:space:]]*\\("), {}});
  pattern->nodes.insert(root_node.str());

  for (const std::string& condition : rule.where) {
    StringRef call = StringRef(condition).trim();
    const bool negated = call.consume_front("!");
    const auto [name, argument] = call.split('(');
    const std::string node = argument.rtrim(')').trim(" \"").str();
    if (!find_node_fact(name))
      fault(condition, "unknown fact; the facts are " + node_fact_names(), 0);
    else if (!pattern->nodes.contains(node))
      fault(condition, "the matcher binds no node \"" + node + '"', 0);
    pattern->conditions.push_back({find_node_fact(name), node, negated});
  }
  for (const EditRule& edit : rule.edits)
    if (llvm::Error error = selector_of(*pattern, edit.selector).takeError())
      fault(edit.selector, "bad selector: " + llvm::toString(std::move(error)), 0);
  return pattern;
}

bool binds(const Pattern& pattern, const std::string& hole) {
  return !llvm::errorToBool(selector_of(pattern, hole).takeError());
}

void apply_patterns(const ParsedUnit& unit, Rewriter& rewriter) {
  MatchFinder finder;
  std::deque<Applier> appliers;
  for (const Rule& rule : rewriter.rules().rules())
    if (rule.pattern && !rule.disabled)
      finder.addDynamicMatcher(rule.pattern->matcher, &appliers.emplace_back(unit, rule, rewriter));
  if (!appliers.empty()) finder.matchAST(unit.ast);
}

}  // namespace kernport
