#include "rules/pattern.h"

#include <clang/ASTMatchers/ASTMatchFinder.h>
#include <clang/ASTMatchers/Dynamic/Parser.h>
#include <clang/Lex/Lexer.h>
#include <clang/Tooling/Transformer/Parsing.h>
#include <llvm/Support/Regex.h>

#include "rules/conditions.h"
#include "rules/initialisers.h"

namespace kernport {

using namespace clang;
using ast_matchers::MatchFinder;

struct Pattern {
  struct Condition {
    NodeFact fact;  // Null for those that take an argument.
    std::string name, node, argument;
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

// In a hole, what follows a bar is a regular expression for what to leave out of the text.
std::pair<StringRef, StringRef> split_hole(StringRef hole) { return hole.split('|'); }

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

// Clang leaves the qualifier out of the range of a type such as ns::Array.
SourceRange range_of(const ParsedUnit& unit, const DynTypedNode& node) {
  SourceRange range = node.getSourceRange();
  const auto* whole = node.get<TypeLoc>();
  for (TypeLoc type = whole ? *whole : TypeLoc(); type; type = type.getNextTypeLoc())
    if (const SourceLocation start = type.getPrefix().getBeginLoc();
        start.isValid() && range.isValid() &&
        unit.ast.getSourceManager().isBeforeInTranslationUnit(start, range.getBegin()))
      range.setBegin(start);
  return range;
}

class Applier : public MatchFinder::MatchCallback {
 public:
  Applier(const ParsedUnit& unit, const Rule& rule, const RuleSet& rules, MarkedMatches& matches)
      : unit_(unit), rule_(rule), rules_(rules), matches_(matches) {}

  void run(const MatchFinder::MatchResult& match) override {
    const auto& nodes = match.Nodes.getMap();
    const DynTypedNode& root = nodes.find(root_node)->second;
    const SourceLocation start = root.getSourceRange().getBegin();
    if (!unit_.locator.is_user(start)) return;
    MarkConditions conditions;
    for (const Pattern::Condition& condition : rule_.match.pattern->conditions) {
      const auto node = nodes.find(condition.node);
      if (condition.name == "marked")
        (condition.negated ? conditions.absent : conditions.present)
            .insert(mark_on(condition.node, condition.argument, match));
      else if (node == nodes.end() || holds(condition, node->second) == condition.negated)
        return;
    }
    MarkedMatch& result = matches_.by_conditions[conditions];
    for (const auto& [name, node] : rule_.match.marks)
      if (Mark mark = mark_on(node, name, match); !mark.declaration.empty())
        result.sets.insert(std::move(mark));
    Rewriter rewriter(rules_, result.findings);
    rewrite(root, match, rewriter);
    for (const EditRule& edit : rule_.match.edits)
      if (const auto node = nodes.find(edit.selector);
          edit.action == EditRule::Action::initialise && node != nodes.end() &&
          can_initialise(unit_, node->second))
        assignments_.push_back(node->second);
  }

  void onEndOfTranslationUnit() override {
    Rewriter rewriter(rules_, matches_.by_conditions[{}].findings);
    move_to_initialisers(unit_, assignments_, rule_.id, rewriter);
  }

 private:
  bool holds(const Pattern::Condition& condition, const DynTypedNode& node) const {
    if (condition.fact) return condition.fact(unit_, node);
    const Span span = unit_.locator.span(range_of(unit_, node));
    return span && llvm::Regex(condition.argument).match(span.text());
  }

  Mark mark_on(const std::string& node, const std::string& name,
               const MatchFinder::MatchResult& match) const {
    const auto& nodes = match.Nodes.getMap();
    const auto found = nodes.find(node);
    return {name, found == nodes.end() ? "" : declaration_key(unit_, found->second)};
  }

  void rewrite(const DynTypedNode& root, const MatchFinder::MatchResult& match,
               Rewriter& rewriter) const {
    const Span position = unit_.locator.position(root.getSourceRange().getBegin());
    if (rule_.match.severity == Severity::error)
      rewriter.refuse(position, rule_.id, rule_.match.message);
    else if (rule_.match.severity)
      rewriter.report(position, *rule_.match.severity, rule_.id, rule_.match.message);

    std::vector<Edit> edits;
    for (const EditRule& edit : rule_.match.edits) {
      if (edit.action == EditRule::Action::initialise) continue;
      auto made = make_edit(edit, match, rewriter);
      if (!made)
        return rewriter.refuse(position, rule_.id,
                               "the rule does not apply: " + llvm::toString(made.takeError()));
      if (!made->span) return rewriter.hidden(position, "what rule '" + rule_.id + "' matches");
      made->context = context_of(unit_, root);
      edits.push_back(std::move(*made));
    }
    for (Edit& edit : edits) rewriter.add(std::move(edit));
  }

  // Empty where a macro is in the way. That includes a macro's body, since the rule may not match
  // all its expansions.
  llvm::Expected<Span> select(StringRef selector, const MatchFinder::MatchResult& match) const {
    const auto nodes = match.Nodes.getMap();
    Span span;
    if (const auto node = nodes.find(selector); node != nodes.end()) {
      span = unit_.locator.span(range_of(unit_, node->second));
    } else {
      auto range = llvm::cantFail(selector_of(*rule_.match.pattern, selector))(match);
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

  llvm::Expected<Edit> make_edit(const EditRule& edit, const MatchFinder::MatchResult& match,
                                 const Rewriter& rewriter) const {
    Bindings bindings;
    for (const std::string& hole : llvm::cantFail(holes_of(edit.with))) {
      if (!binds(*rule_.match.pattern, hole)) continue;
      const auto [selector, unwanted] = split_hole(hole);
      auto span = select(selector, match);
      if (!span) return span.takeError();
      if (!*span) return Edit{};
      bindings[hole] =
          unwanted.empty() ? Text(*span) : Text(llvm::Regex(unwanted).sub("", span->text()));
    }
    Span span;
    if (llvm::Error error = select(edit.selector, match).moveInto(span)) return error;
    if (!span) return Edit{};
    Text text = rewriter.fill(edit.with, bindings);
    if (span.empty()) {
      const Token* next = span.file->token_from(span.begin);
      const bool is_before = next && next->span.begin == span.begin;
      span = is_before ? next->span : span.file->token_before(span.begin)->span;
      text = is_before ? text + span : span + text;
    } else if (edit.action == EditRule::Action::remove) {
      span = span.file->with_blank_line(span);
    } else if (edit.action == EditRule::Action::insert_before) {
      text += span;
    } else if (edit.action == EditRule::Action::insert_after) {
      text = span + text;
    }
    return Edit{.span = span,
                .text = text,
                .rule = rule_.id,
                .layer = rule_.match.priority,
                .is_users = rule_.is_users};
  }

  const ParsedUnit& unit_;
  const Rule& rule_;
  const RuleSet& rules_;
  MarkedMatches& matches_;
  std::vector<DynTypedNode> assignments_;
};

Pattern::Condition read_condition(const std::string& text, const Rule& rule, const Pattern& pattern,
                                  const PatternFault& fault) {
  StringRef call = StringRef(text).trim();
  const bool negated = call.consume_front("!");
  call.consume_back(")");
  const auto [name, arguments] = call.split('(');
  const auto [node, argument] = arguments.split(',');
  Pattern::Condition condition{find_node_fact(name), name.str(), node.trim(" \"").str(),
                               argument.trim().str(), negated};
  const bool takes_argument = name == "marked" || name == "text_matches";
  if (!condition.fact && !takes_argument)
    fault(text, "unknown fact; the facts are " + node_fact_names() + ", marked, text_matches", 0);
  else if (!pattern.nodes.contains(condition.node))
    fault(text, "the matcher binds no node \"" + condition.node + '"', 0);
  else if (takes_argument == condition.argument.empty())
    fault(text, takes_argument ? "this fact takes a node and a text" : "this fact takes one node",
          0);
  else if (name == "marked" && llvm::any_of(rule.match.edits, [](const EditRule& edit) {
             return edit.action == EditRule::Action::initialise;
           }))
    fault(text, "a rule with \"initialise\" cannot ask for a mark", 0);
  else if (std::string error;
           name == "text_matches" && !llvm::Regex(condition.argument).isValid(error))
    fault(text, "bad regular expression: " + error, 0);
  return condition;
}

}  // namespace

std::shared_ptr<const Pattern> compile_pattern(const Rule& rule, const PatternFault& fault) {
  std::string one_line = rule.match.matcher;
  llvm::replace(one_line, '\n', ' ');
  StringRef text = one_line;
  ast_matchers::dynamic::Diagnostics errors;
  auto matcher = ast_matchers::dynamic::Parser::parseMatcherExpression(text, &errors);
  if (matcher) matcher->setAllowBind(true);
  if (!matcher || !MatchFinder().addDynamicMatcher(*matcher, nullptr)) {
    const std::string all =
        matcher ? "0:0: it matches no kind of node by itself"
        : errors.errors().empty()
            ? "0:0: the kind of node in an argument is ambiguous; wrap it, as in expr(...)"
            : errors.toString();
    const auto [place, message] = StringRef(all).split('\n').first.split(": ");
    size_t column = 0;
    place.split(':').second.getAsInteger(10, column);
    fault(rule.match.matcher, "bad matcher: " + message.str(), column);
    return nullptr;
  }
  auto pattern = std::make_shared<Pattern>(
      Pattern{*matcher->tryBind(root_node), quoted_after(one_line, "bind[[:space:]]*\\("), {}});
  pattern->nodes.insert(root_node.str());

  for (const std::string& condition : rule.match.where)
    pattern->conditions.push_back(read_condition(condition, rule, *pattern, fault));
  for (const auto& [mark, node] : rule.match.marks)
    if (!pattern->nodes.contains(node)) fault(mark, "the matcher binds no node \"" + node + '"', 0);
  for (const EditRule& edit : rule.match.edits)
    if (llvm::Error error = selector_of(*pattern, edit.selector).takeError())
      fault(edit.selector, "bad selector: " + llvm::toString(std::move(error)), 0);
  return pattern;
}

bool binds(const Pattern& pattern, const std::string& hole) {
  const auto [selector, unwanted] = split_hole(hole);
  return !llvm::errorToBool(selector_of(pattern, selector).takeError()) &&
         (unwanted.empty() || llvm::Regex(unwanted).isValid());
}

void apply_patterns(const ParsedUnit& unit, const RuleSet& rules, MarkedMatches& matches) {
  MatchFinder finder;
  std::deque<Applier> appliers;
  for (const Rule& rule : rules.rules())
    if (rule.match.pattern && !rule.disabled)
      finder.addDynamicMatcher(rule.match.pattern->matcher,
                               &appliers.emplace_back(unit, rule, rules, matches));
  if (!appliers.empty()) finder.matchAST(unit.ast);
}

}  // namespace kernport
