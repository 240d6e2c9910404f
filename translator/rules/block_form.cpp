#include "rules/block_form.h"

#include <llvm/ADT/StringExtras.h>

#include "rules/block_names.h"

namespace kernport {

using namespace clang;

namespace {

using Kind = Step::Kind;
constexpr StringRef region_rule = "block.regions", variables_rule = "block.variables",
                    collectives_rule = "block.collectives", branches_rule = "block.branches",
                    twins_rule = "block.twins", prefetch_rule = "block.prefetch";

Text line_break() { return expand("\n", {}); }

// Lines, each of which starts with a break.
class Lines {
 public:
  void add(const Text& line) {
    if (line.empty()) return;
    if (std::exchange(wants_gap_, false) && !text_.empty()) text_ += line_break();
    text_ += line_break() + line;
  }
  void leave_gap() { wants_gap_ = true; }
  bool empty() const { return text_.empty(); }

  // In braces. The source has this level of indentation already, unless the braces are a lambda's.
  Text braced(bool is_new_level = false) const {
    Text inner = text_;
    for (Piece& piece : inner.pieces)
      piece.depth += piece.kind == Piece::Kind::line_break ||
                     (is_new_level && piece.kind == Piece::Kind::copy);
    return "{" + inner + line_break() + "}";
  }

 private:
  Text text_;
  bool wants_gap_ = false;
};

class Speller {
 public:
  Speller(const ParsedUnit& unit, const BlockPlan& plan, const Rewriter& rewriter, BlockForm& form)
      : unit_(unit),
        plan_(plan),
        rewriter_(rewriter),
        variables_(unit, plan, rewriter),
        form_(form),
        block_(rewriter.spell({region_rule, "block"})) {}

  Text body() {
    Lines lines;
    for (const auto& [variable, carried] : plan_.carried)
      if (carried.kind == Carried::Kind::parameter)
        lines.add(spell(variables_rule, "copy",
                        {{"type", variables_.holder_type(*variable, variables_.layout(*variable))},
                         {"name", variables_.holder(*variable)},
                         {"source", variable->getNameAsString()}}));
    note_loop_indices();
    const Text text = steps(plan_.root.body, plan_.root.closing_comments, lines);
    check_dormant_code(text);
    return text;
  }

  std::optional<Diagnostic> failure;

 private:
  Text spell(StringRef rule, StringRef name, Bindings bindings = {}) const {
    bindings.try_emplace("threads", block_);
    return rewriter_.spell({rule, name}, bindings);
  }

  Span span_of(const Stmt& node) { return unit_.locator.extent(node.getSourceRange()); }

  // A part of a statement can be moved only if no macro use holds both it and something else.
  Span exact_span(const Expr& part) {
    const Span span = unit_.locator.span(part.getSourceRange());
    if (span != span_of(part)) fail(part, "a macro hides the structure", true);
    return span_of(part);
  }

  void fail(const Stmt& where, const std::string& reason, bool macro_hides = false) {
    if (!failure) failure = diagnose(span_of(where), Severity::note, "", reason);
    for (const SourceLocation end : {where.getBeginLoc(), where.getEndLoc()})
      if (macro_hides && end.isMacroID()) form_.macros_in_the_way.insert(unit_.locator.extent(end));
  }

  // The text between the parts of a statement that is taken apart is not copied.
  void check_dormant_code(const Text& text) {
    for (const Token& token : dormant_code(unit_, span_of(*plan_.function->getBody())))
      if (!failure && llvm::none_of(text.pieces, [&](const Piece& piece) {
            return piece.span.contains(token.span);
          }))
        failure = diagnose(token.span, Severity::note, "", "an #if holds part of a statement");
  }

  // The source, with each outermost collective in it replaced.
  Text code(Span span, Side side, const Expr* except = nullptr) {
    std::map<std::pair<unsigned, unsigned>, const Collective*> inside;
    for (const auto& [expression, collective] : plan_.collectives)
      if (const Span place = span_of(*expression); expression != except && span.contains(place))
        inside[{place.begin, ~place.end}] = &collective;
    Text text;
    for (const auto& [unused, collective] : inside) {
      const Span place = exact_span(*collective->expression);
      if (place.begin < span.begin) continue;
      text += Text({span.file, span.begin, place.begin}, side);
      text += collective->is_in_place ? call(*collective) : results_.at(collective->expression);
      span.begin = place.end;
    }
    return text + Text(span, side);
  }

  Text options(const Closure& closure, const Text& guard = {}) const {
    std::vector<Text> passed, all;
    for (const VarDecl* variable : closure.variables)
      passed.push_back(variables_.holder(*variable));
    for (const Expr* result : closure.results) passed.push_back(results_.at(result));
    if (closure.is_simd) all.push_back(spell(region_rule, "simd"));
    if (!guard.empty()) all.push_back(guard);
    if (!passed.empty())
      all.push_back(spell(region_rule, "with", {{"variables", join(passed, ", ")}}));
    return all.empty() ? Text() : join(all, ", ") + ", ";
  }

  Text parameters(const Closure& closure, const Text& index = {}) const {
    std::vector<Text> all = {rewriter_.spell({"acc.parameter", "declaration"})};
    if (!index.empty()) all.push_back(index);
    for (const VarDecl* variable : closure.variables)
      all.push_back(variables_.parameter(*variable));
    for (const Expr* result : closure.results) all.push_back("auto " + results_.at(result));
    return join(all, ", ");
  }

  Text operand(const Operand& operand, Text type = {}, const Text& layout = {},
               const Expr* except = nullptr) {
    const Expr& expression = *operand.expression;
    const Expr& written = *expression.IgnoreUnlessSpelledInSource();
    if (operand.kind == Operand::Kind::uniform) return code(exact_span(expression), Side::block);
    if (operand.kind == Operand::Kind::variable) return variables_.holder(*variable_of(&written));
    const bool converts =
        !unit_.ast.hasSameUnqualifiedType(written.getType(), expression.getType());
    if (!converts && type.empty() && layout.empty() && &written != except &&
        results_.contains(&written) && tag_of_call(&written) != Tag::barrier)
      return results_.at(&written);
    if (span_of(expression).text().starts_with("{"))
      fail(expression, "a value in bare braces that differs between threads");
    if (const auto* call = dyn_cast<CXXMemberCallExpr>(expression.IgnoreImpCasts()))
      if (const auto* conversion = dyn_cast_or_null<CXXConversionDecl>(call->getDirectCallee());
          conversion && conversion->isExplicit())
        fail(expression, "an object is a condition that divides the threads");
    if (type.empty() && (converts || !layout.empty()))
      type = variables_.printed(expression.getType());
    Closure closure = operand.closure;
    std::erase(closure.results, except);
    return spell(region_rule, "value",
                 {{"type", type.empty() ? Text() : "<" + type + layout + ">"},
                  {"options", options(closure)},
                  {"parameters", parameters(closure)},
                  {"value", code(exact_span(expression), Side::region, except)}});
  }

  Text twin_argument(const Operand& passed, const ParmVarDecl& parameter, Shape shape) {
    const Text wanted = variables_.layout(shape, parameter.getType().getNonReferenceType(), false);
    if (passed.kind != Operand::Kind::variable) return operand(passed, {}, wanted);
    const VarDecl& variable = *variable_of(passed.expression->IgnoreUnlessSpelledInSource());
    const Carried carried = plan_.carried.lookup(&variable);
    if (carried.kind != Carried::Kind::derived && variables_.layout(variable) == wanted)
      return operand(passed);
    if (parameter.getType()->isReferenceType() &&
        !parameter.getType()->getPointeeType().isConstQualified())
      fail(*passed.expression,
           "a variable whose address is kept is passed to a function that waits");
    return spell(variables_rule, "converted",
                 {{"type", variables_.element_type(carried.declarator)},
                  {"layout", wanted},
                  {"source", operand(passed)}});
  }

  void add_twin(const BlockPlan& twin, const Stmt& call) {
    const FunctionDecl& function = *twin.function;
    const FunctionDecl& written = pattern_of(function);
    const BlockVariables variables(unit_, twin, rewriter_);
    const Span whole = unit_.locator.extent(full_range(unit_, written));
    const Span type = unit_.locator.span(written.getReturnTypeSourceRange());
    const Span name = unit_.locator.token(written.getLocation());
    if (!whole.contains(type) || name < type || function.getReturnType()->isPointerType() ||
        written.getReturnType()->getContainedAutoType())
      return fail(call, "a function that waits has no plain return type");

    std::vector<Text> list = {spell(region_rule, "parameter")};
    const auto last_varying = llvm::find_if(llvm::reverse(twin.parameter_shapes),
                                            [](Shape s) { return s > Shape::uniform; });
    for (const auto [i, parameter] : llvm::enumerate(function.parameters())) {
      const Shape shape = twin.parameter_shapes[i];
      const QualType value = parameter->getType().getNonReferenceType();
      if (shape > Shape::uniform) {
        const bool is_changed =
            parameter->getType()->isReferenceType() && !value.isConstQualified();
        list.push_back((is_changed ? "" : "const ") +
                       variables.holder_type(*parameter, variables.layout(shape, value, false)) +
                       "& " + parameter->getNameAsString());
        continue;
      }
      const ParmVarDecl& source = *written.getParamDecl(i);
      if (source.hasDefaultArg() &&
          static_cast<ptrdiff_t>(i) < twin.parameter_shapes.rend() - last_varying)
        return fail(
            call,
            "a function that waits has a default argument before one that differs between threads");
      list.emplace_back(unit_.locator.extent(source.getSourceRange()), Side::block);
    }
    Speller speller(unit_, twin, rewriter_, form_);
    const bool is_void = function.getReturnType()->isVoidType();
    speller.result_type_ = type;
    const Text text = spell(
        twins_rule, "definition",
        {{"head", Span{whole.file, whole.begin, type.begin}},
         {"result",
          is_void ? Text(type) : spell(variables_rule, "type", {{"type", type}, {"layout", ""}})},
         {"name", Span{whole.file, type.end, name.end}},
         {"parameters", join(list, ", ")},
         {"body", speller.body()}});
    form_.twins.insert({whole, join(list, ", "), text});
    // One key stands for all of a template's instantiations, some of which may not wait.
    if (!function.isTemplateInstantiation()) form_.twinned.insert(key_of(unit_, function));
    if (!failure) failure = speller.failure;
  }

  Text call(const Collective& collective) {
    if (collective.is_lockstep)
      return operand(collective.operands[0], {}, {}, collective.expression);
    const auto& source = *cast<CallExpr>(collective.expression);
    std::vector<Text> arguments = {block_};
    for (const auto [i, passed] : llvm::enumerate(collective.operands))
      if (!isa<CXXDefaultArgExpr>(passed.expression))
        arguments.push_back(collective.twin
                                ? twin_argument(passed, *collective.twin->function->getParamDecl(i),
                                                collective.twin->parameter_shapes[i])
                                : operand(passed));
    const StringRef name = name_of(source.getDirectCallee());
    Text callee;
    if (collective.twin) {
      add_twin(*collective.twin, source);
      callee = exact_span(*source.getCallee());
    } else if (rewriter_.rules().find(collectives_rule)->templates.contains(name.str())) {
      callee = spell(collectives_rule, name);
      // The old forms act on the lanes that get there, which are those of the region.
      if (tag_of_call(&source) == Tag::warp && !name.ends_with("_sync") && name != "__syncwarp")
        arguments.insert(arguments.begin() + 1, spell(collectives_rule, "arrived-lanes"));
      if (name == "__activemask") arguments.emplace_back("true");
    } else {
      fail(source, fmt::format("'{}' has no block form", name));
    }
    return callee + "(" + join(arguments, ", ") + ")";
  }

  void run_collectives(const Step& step, Lines& lines) {
    for (const Expr* expression : step.collectives) {
      const Collective& collective = plan_.collectives.find(expression)->second;
      const Text value = call(collective);
      if (expression->getType()->isVoidType())
        fail(*expression, "a barrier is part of a larger expression");
      const StringRef stem = collective.is_lockstep ? "loaded-name" : "result-name";
      results_[expression] = variables_.new_name(stem, ++counts_[stem]);
      lines.add(
          spell(variables_rule, "result", {{"name", results_[expression]}, {"value", value}}));
    }
  }

  // A pragma stays only with a loop that stays.
  static void add_lead(const Item& item, Lines& lines, bool with_directives = true) {
    if (item.after_blank_line) lines.leave_gap();
    if (!item.lead || item.lead.empty()) return;
    if (with_directives) return lines.add(item.lead);
    for (const Span comment : item.lead.file->comments())
      if (item.lead.contains(comment)) lines.add(comment);
  }

  // The statement, or its declaration of one variable.
  Text statement(const Item& item, Side side, bool is_whole) {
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
  size_t whole_statement(ArrayRef<const Item*> items) const {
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

  bool is_moved(const Item& item) const {
    return item.declarator && (plan_.carried.contains(item.declarator->variable) ||
                               loop_indices_.contains(item.declarator->variable));
  }

  size_t add_statement(ArrayRef<const Item*> items, Side side, Lines& lines) {
    const size_t count = whole_statement(items);
    Item item = *items[0];
    item.trail = items[count - 1]->trail;
    add_lead(item, lines);
    lines.add(statement(item, side, count > 1));
    return count;
  }

  static void gather_element_loops(const Step& step, std::vector<const ElementLoop*>& loops) {
    if (step.elements) loops.push_back(&*step.elements);
    for (const Step& inner : llvm::concat<const Step>(step.body, step.other))
      gather_element_loops(inner, loops);
  }

  void note_loop_indices() {
    std::vector<const ElementLoop*> loops;
    gather_element_loops(plan_.root, loops);
    for (const ElementLoop* loop : loops) {
      const VarDecl* index = loop->index;
      const auto is_in_a_loop = [&](const LocalVariables::Use& use) {
        return llvm::any_of(loops, [&](const ElementLoop* other) {
          return other->index == index && plan_.locals->is_within(use.reference, other->loop);
        });
      };
      if (!plan_.carried.contains(index) && (!loop->loop->getInit() || !index->hasInit()) &&
          llvm::all_of(plan_.locals->uses(*index), is_in_a_loop) &&
          !llvm::is_contained(llvm::map_range(plan_.unseen_uses,
                                              [](const UnseenUse& use) { return use.variable; }),
                              index))
        loop_indices_.insert(index);
    }
  }

  // An expression for a lambda that is passed no variables, and so asks each for this thread's
  // value.
  Text formula(const Expr& expression, Span rest, const VarDecl* own = nullptr) {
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
  StringRef derived_kind(const Carried& carried) const {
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

  Text derived(const Declarator& declarator) {
    return spell(variables_rule, derived_kind(plan_.carried.lookup(declarator.variable)),
                 {{"name", declarator.name},
                  {"parameter", parameters({})},
                  {"type", variables_.element_type(declarator)},
                  {"value", formula(*declarator.variable->getInit(), declarator.initialiser)}});
  }

  Text address(const Stream& stream, const Text& index = {}, const VarDecl* own = nullptr) {
    Bindings bindings{{"parameters", parameters({}, index)},
                      {"element", formula(*stream.element, span_of(*stream.element), own)}};
    if (stream.rows) bindings["rows"] = formula(*stream.rows, span_of(*stream.rows), own);
    return spell(prefetch_rule, stream.rows ? "address-in-rows" : "address", bindings);
  }

  Text initialisation(const Declarator& declarator) {
    const VarDecl& variable = *declarator.variable;
    const auto* construction = dyn_cast_or_null<CXXConstructExpr>(variable.getInit());
    if (!declarator.initialiser && (!construction || construction->getConstructor()->isTrivial()))
      return {};
    Text value = declarator.initialiser ? code(declarator.initialiser, Side::region) : "{}";
    if (variable.getInitStyle() != VarDecl::CInit && !variable.getType()->isArrayType())
      value =
          variable.getType()->isScalarType() ? value : variables_.element_type(declarator) + value;
    return spell(variables_rule, variable.getType()->isScalarType() ? "set" : "assign",
                 {{"name", declarator.name}, {"value", value}});
  }

  Text guard(const ThreadGuard& guard) {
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

  // A guarded `if`, with only those terms of its condition that the region's options do not test.
  Text rest_of_guard(const ThreadGuard& guard, const Item& item) {
    const Span condition = exact_span(*cast<IfStmt>(item.statement())->getCond());
    std::vector<Text> terms;
    for (const Expr* term : guard.other_terms)
      terms.push_back(code(exact_span(*term), Side::region));
    return code({condition.file, item.text.begin, condition.begin}, Side::region) +
           join(terms, guard.is_exit ? " || " : " && ") +
           code({condition.file, condition.end, item.text.end}, Side::region) + item.trail;
  }

  // The statement that a header governs, as a lambda's body.
  Text governed(SourceLocation close, const Item& item) {
    const SourceFile& file = *item.text.file;
    const Span after{&file, unit_.locator.token(close).end, item.text.end};
    if (file.token_from(after.begin)->is(tok::l_brace))
      return (after.text().starts_with("{") ? " " : "") + code(after, Side::region);
    return rewriter_.spell({"loops.block-strided", after.text().contains('\n') ? "lines" : "line"},
                           {{"body", code(after, Side::region)}});
  }

  void add_region(const Step& step, Lines& lines) {
    const Item& first = step.items.front();
    if (first.after_blank_line) lines.leave_gap();
    Text body;
    const bool is_one_branch = step.guard && step.guard->is_whole_condition && !step.guard->is_exit;
    if (is_one_branch) {
      add_lead(first, lines);
      body = governed(cast<IfStmt>(first.statement())->getRParenLoc(), first);
    } else {
      run_collectives(step, lines);
      Lines inner;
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
        ++i;
        const VarDecl& variable = *item.declarator->variable;
        const auto carried = plan_.carried.find(&variable);
        const bool is_stored =
            carried != plan_.carried.end() && carried->second.kind == Carried::Kind::stored;
        const Text start = is_stored ? initialisation(*item.declarator) : Text();
        add_lead(item, start.empty() ? lines : inner);
        if (carried == plan_.carried.end()) continue;
        const Text declaration =
            is_stored ? variables_.holder_type(variable, variables_.layout(variable)) + " " +
                            item.declarator->name + ";"
                      : derived(*item.declarator);
        lines.add(start.empty() ? declaration + item.trail : declaration);
        if (!start.empty()) inner.add(start + item.trail);
      }
      if (inner.empty()) return;
      body = " " + inner.braced(true);
    }
    const Text call =
        spell(region_rule, "region",
              {{"options", options(step.closure, step.guard ? guard(*step.guard) : Text())},
               {"parameters", parameters(step.closure)},
               {"body", body}});
    for (const Stream& stream : step.closure.streams)
      lines.add(spell(prefetch_rule, "statement", {{"address", address(stream)}}));
    lines.add(is_one_branch ? call + first.trail : call);
  }

  Text elements(const Step& step) {
    const ElementLoop& loop = *step.elements;
    const std::optional<Declarator> index = declarator_of(unit_, *loop.index);
    const Text type =
        index && !index->specifiers.text().contains(',') &&
                unit_.locator.span(loop.index->getTypeSourceInfo()->getTypeLoc().getSourceRange())
                        .end >= index->specifiers.end
            ? variables_.element_type(*index)
            : variables_.printed(loop.index->getType());
    // The rounds of a block-strided loop follow each other in memory, which needs no hint.
    std::vector<Text> addresses;
    for (const Stream& stream : step.closure.streams)
      if (loop.kind != ElementLoop::Kind::over_block)
        addresses.push_back(
            address(stream, type + " " + loop.index->getNameAsString(), loop.index));
    const Text hints = addresses.empty()
                           ? Text()
                           : spell(prefetch_rule, "option", {{"addresses", join(addresses, ", ")}});
    Bindings bindings{
        {"bound", code(exact_span(*loop.bound), Side::block)},
        {"options", options(step.closure, hints)},
        {"parameters", parameters(step.closure, type + " " + loop.index->getNameAsString())},
        {"body", governed(loop.loop->getRParenLoc(), step.items[0])}};
    if (loop.kind != ElementLoop::Kind::other)
      return spell(region_rule,
                   loop.kind == ElementLoop::Kind::over_grid ? "grid-elements" : "block-elements",
                   bindings);
    bindings["first"] = operand(step.operand, type);
    bindings["stride"] = code(exact_span(*loop.stride), Side::block);
    return spell(region_rule, "elements", bindings);
  }

  Text control(const Step& step) {
    const Item& item = step.items[0];
    const Stmt& source = *item.statement();
    const Text inner = steps(step.body, step.closing_comments);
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
  Text on_part(StringRef keyword, StringRef test, const Text& condition, ArrayRef<Step> inner,
               Span closing) {
    const Text name = variables_.new_name("part-name", ++parts_);
    const Text part = spell(branches_rule, test, {{"name", name}, {"condition", condition}});
    const Text outer = std::exchange(block_, name);
    const Text text = keyword.str() + " (" + part + ") " + steps(inner, closing);
    block_ = outer;
    --parts_;
    return text;
  }

  void add_branch(const Step& step, Lines& lines) {
    const bool has_two_parts = step.kind == Kind::leave ? !step.body.empty() : !step.other.empty();
    Text condition = operand(step.operand, "bool");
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
    const Text rest = variables_.new_name("part-name", ++parts_);
    lines.add(spell(branches_rule, "unless", {{"name", rest}, {"condition", condition}}) + ";");
    lines.add(spell(branches_rule, "leave", {{"name", rest}, {"jump", span_of(*step.jump)}}));
    block_ = rest;
  }

  // Each thread tests its condition at the end of its rounds, and keeps the result in a flag.
  void add_flagged_loop(const Step& step, Lines& lines) {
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

  void add_loop(const Step& step, Lines& lines) {
    Lines scope;
    const bool needs_scope = !step.other.empty() || step.remembers_exit;
    Lines& into = needs_scope ? scope : lines;
    add_steps(step.other, into);
    if (step.remembers_exit)
      add_flagged_loop(step, into);
    else if (step.operand.kind == Operand::Kind::uniform)
      into.add("while (" + operand(step.operand) + ") " + steps(step.body, {}));
    else
      into.add(on_part("while", "where", operand(step.operand, "bool"), step.body, {}));
    if (needs_scope) lines.add(scope.braced(true));
  }

  Text round(const Step& step) {
    const Text body = steps(step.body, {});
    return jumps_out_of(step.items[0].statement()).continues.empty()
               ? body
               : "do " + body + " while (false);";
  }

  void add_steps(ArrayRef<Step> list, Lines& lines) {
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
        list = list.drop_front(is_moved(item) ? 0 : add_statement(items, Side::block, lines) - 1);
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

  Text steps(ArrayRef<Step> list, Span closing, Lines lines = {}) {
    const Text outer = block_;
    const int parts = parts_;
    add_steps(list, lines);
    lines.add(closing);
    block_ = outer;
    parts_ = parts;
    return lines.braced();
  }

  const ParsedUnit& unit_;
  const BlockPlan& plan_;
  const Rewriter& rewriter_;
  BlockVariables variables_;
  BlockForm& form_;
  Text block_;  // The threads that the current step runs on.
  Text result_type_;
  std::map<const Expr*, Text> results_;
  std::map<StringRef, int> counts_;
  llvm::DenseSet<const VarDecl*> loop_indices_;  // Declared apart, and now the lambdas' parameters.
  int parts_ = 0;
};

std::string located(unsigned line, StringRef reason) {
  return fmt::format("line {}: {}", line, reason);
}

}  // namespace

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
  Speller speller(planner.unit(), **plan, rewriter, form);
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
