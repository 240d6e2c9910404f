#include "derive/statements.h"

#include "analysis/kernels/plain_idioms.h"

namespace kernport {

using namespace clang;

namespace {

// All instantiations of a template must be spelled alike, so only such a type may decide the text.
bool has_one_type(const FunctionDecl& function, const VarDecl& variable) {
  return !function.isTemplateInstantiation() || isa<BuiltinType>(variable.getType());
}

void gather_element_loops(const Step& step, std::vector<const ElementLoop*>& loops) {
  if (step.elements) loops.push_back(&*step.elements);
  for (const Step& inner : llvm::concat<const Step>(step.body, step.other))
    gather_element_loops(inner, loops);
}

}  // namespace

void add_lead(const Item& item, Lines& lines, bool with_directives) {
  if (item.after_blank_line) lines.leave_gap();
  if (!item.lead || item.lead.empty()) return;
  if (with_directives) return lines.add(item.lead);
  for (const Span comment : item.lead.file->comments_in(item.lead)) lines.add(comment);
}

Span bare_comment(Span trail) {
  if (trail) trail.begin = trail.end - trail.text().ltrim().size();
  return trail;
}

// The statement, or its declaration of one variable.
Text StatementSpeller::statement(const Item& item, Side side, bool is_whole) {
  if (item.is_split && !is_whole) {
    const Declarator& declarator = *item.declarator;
    return Text(declarator.specifiers, side) + " " + expressions_.code(declarator.whole, side) +
           ";" + item.trail;
  }
  const bool lacks_semicolon = item.is_plain && isa<Expr>(item.statement()) &&
                               !item.text.text().ends_with(";") &&
                               (item.statement()->getEndLoc().isFileID() || item.is_header);
  return expressions_.code(item.text, side) + (lacks_semicolon ? ";" : "") + item.trail;
}

// How many items from the front are one declaration that stays as it is; 1 for any other item.
size_t StatementSpeller::whole_statement(ArrayRef<const Item*> items) const {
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

size_t StatementSpeller::add_statement(ArrayRef<const Item*> items, Side side, Lines& lines) {
  const size_t count = whole_statement(items);
  Item item = *items[0];
  item.trail = items[count - 1]->trail;
  add_lead(item, lines);
  lines.add(statement(item, side, count > 1));
  return count;
}

bool StatementSpeller::is_moved(const Item& item) const {
  return item.declarator && (plan_.carried.contains(item.declarator->variable) ||
                             replaced_.contains(item.declarator->variable));
}

// An element loop declares its own index, and knows its start and stride unless they are unusual.
void StatementSpeller::note_replaced_variables() {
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
Text StatementSpeller::named_index(const Expr& expression, const Text& type) const {
  const Span text = unit_.locator.extent(expression.getSourceRange());
  const std::string own = builtin_index(unit_, &expression);
  const std::optional<char> axis =
      own.starts_with("threadIdx") ? own.back() : global_index_axis(unit_, expression);
  if (!axis || (unit_.is_owned ? unit_.dormant.any(text, Dormant::Kind::constant)
                               : !names_only_indices(text)))
    return {};
  return spell(variables_rule, own.empty() ? "global-index" : "thread-index",
               {{"axis", std::string(1, *axis)}, {"type", type}});
}

// An expression for a lambda that is passed no variables, and so asks each for this thread's
// value.
Text StatementSpeller::formula(const Expr& expression, Span rest, const VarDecl* own) {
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
StringRef StatementSpeller::derived_kind(const Carried& carried) const {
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

Text StatementSpeller::derived(const Declarator& declarator) {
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

Text StatementSpeller::initialisation(const Declarator& declarator) {
  const VarDecl& variable = *declarator.variable;
  if (!declarator.sets_value()) return {};
  Text value =
      declarator.initialiser ? expressions_.code(declarator.initialiser, Side::region) : "{}";
  if (variable.getInitStyle() != VarDecl::CInit && !variable.getType()->isArrayType())
    value =
        variable.getType()->isScalarType() ? value : variables_.element_type(declarator) + value;
  return spell(variables_rule, variable.getType()->isScalarType() ? "set" : "assign",
               {{"name", declarator.name}, {"value", value}});
}

// A stored variable that starts as a number, which its declaration can give it.
bool StatementSpeller::starts_as_number(const Item& item) const {
  const VarDecl* variable = item.declarator ? item.declarator->variable : nullptr;
  const auto carried = plan_.carried.find(variable);
  return carried != plan_.carried.end() && carried->second.kind == Carried::Kind::stored &&
         variable->hasInit() && variable->getInitStyle() == VarDecl::CInit &&
         variable->getType()->isArithmeticType() && has_one_type(*plan_.function, *variable) &&
         isa<IntegerLiteral, FloatingLiteral, CXXBoolLiteralExpr>(
             variable->getInit()->IgnoreImpCasts());
}

// Whether the region would do nothing but set such variables.
bool StatementSpeller::only_sets_numbers(const Step& step) const {
  return !step.guard && !step.sheds_threads && llvm::all_of(step.items, [&](const Item& item) {
    return starts_as_number(item) ||
           (is_moved(item) &&
            (!item.declarator->sets_value() || replaced_.contains(item.declarator->variable) ||
             plan_.carried.lookup(item.declarator->variable).kind == Carried::Kind::derived));
  });
}

// A variable that outlives the region is declared before it, and gets its first value inside.
void StatementSpeller::add_moved(const Item& item, bool sets_numbers, Lines& before, Lines& inner) {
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
  const Text declaration =
      is_filled   ? spell(variables_rule, "copy",
                          {{"type", type},
                           {"name", declarator.name},
                           {"source", expressions_.code(declarator.initialiser, Side::block)}})
      : is_stored ? type + " " + declarator.name + ";"
                  : derived(declarator);
  before.add(start.empty() ? declaration + item.trail : declaration);
  if (!start.empty()) inner.add(start + item.trail);
}

}  // namespace kernport
