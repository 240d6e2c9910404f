#include "derive/expressions.h"

#include "analysis/core/library_calls.h"
#include "derive/sides.h"
#include "derive/twins.h"

namespace kernport {

using namespace clang;

// The outermost in `span`. It would be lost where the text is cut at the collective.
const Edit* ExpressionSpeller::guard_around(Span collective, Span span) const {
  const std::set<Edit>& edits = rewriter_.findings().edits;
  const Edit* outermost = nullptr;
  const auto rank = [](const Edit& edit) {
    return std::tuple(edit.span.begin, ~edit.span.end, !edit.wraps());
  };
  for (auto edit = edits.lower_bound({{span.file, span.begin, span.begin}});
       edit != edits.end() && edit->span.begin <= collective.begin; ++edit)
    if (edit->rule == arithmetic_rule && span.contains(edit->span) &&
        !llvm::is_contained(open_guards_, &*edit) &&
        llvm::any_of(edit->text.pieces,
                     [&](const Piece& piece) { return piece.span.contains(collective); }) &&
        (!outermost || rank(*edit) < rank(*outermost)))
      outermost = &*edit;
  return outermost;
}

Text ExpressionSpeller::applied(const Edit& guard, Side side, const Expr* except) {
  open_guards_.push_back(&guard);
  Text text;
  for (const Piece& piece : guard.text.pieces)
    if (piece.kind == Piece::Kind::copy)
      text += code(piece.span, side, except);
    else
      text.pieces.push_back(piece);
  open_guards_.pop_back();
  return text;
}

// The source, with each outermost collective in it replaced.
Text ExpressionSpeller::code(Span span, Side side, const Expr* except) {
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
    if (const Edit* guard = guard_around(place, span)) {
      text +=
          Text({span.file, span.begin, guard->span.begin}, side) + applied(*guard, side, except);
      span.begin = guard->span.end;
      continue;
    }
    text += Text({span.file, span.begin, place.begin}, side);
    text += collective->is_in_place ? call(*collective) : state_.results.at(collective->expression);
    span.begin = place.end;
  }
  return text + Text(span, side);
}

Text ExpressionSpeller::operand(const Operand& operand, Text type, const Text& layout,
                                const Expr* except) {
  const Expr& expression = *operand.expression;
  const Expr& written = *expression.IgnoreUnlessSpelledInSource();
  if (operand.kind == Operand::Kind::uniform) return code(exact_span(expression), Side::block);
  if (operand.kind == Operand::Kind::variable) return variables_.holder(*variable_of(&written));
  const bool converts = !unit_.ast.hasSameUnqualifiedType(written.getType(), expression.getType());
  if (!converts && type.empty() && layout.empty() && &written != except &&
      state_.results.contains(&written) && tag_of_call(&written) != Tag::barrier)
    return state_.results.at(&written);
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
                {"value", value_of(closure, code(exact_span(expression), Side::region, except))}});
}

// What picks threads: a region's options and body if it has options, or else a per-thread value.
Text ExpressionSpeller::test_of(const Operand& test) {
  Text value = operand(test, "bool");
  const Closure& closure = test.closure;
  if (test.kind != Operand::Kind::computed ||
      (!closure.is_simd && closure.variables.empty() && closure.results.empty()))
    return value;
  return spell(branches_rule, "test",
               {{"options", options(closure)},
                {"parameters", parameters(closure)},
                {"value", value_of(closure, code(exact_span(*test.expression), Side::region))}});
}

Text ExpressionSpeller::twin_argument(const Operand& passed, const ParmVarDecl& parameter,
                                      Shape shape) {
  if (passed.callback) return TwinSpeller(*this).closure_of(*passed.callback, *passed.expression);
  const Text wanted = variables_.layout(shape, parameter.getType().getNonReferenceType(), false);
  // In a region a stored constant is not const, so its address would have another type.
  const QualType given = passed.expression->getType();
  const bool names_type =
      given->isPointerType() && find_node(passed.expression, [&](const Stmt* node) {
        const auto* reference = dyn_cast<DeclRefExpr>(node);
        return reference && private_root(*reference) &&
               plan_.locals->access_of(*reference) == Access::borrow;
      });
  if (passed.kind != Operand::Kind::variable)
    return operand(passed, names_type ? variables_.printed(given) : Text(), wanted);
  const VarDecl& variable = *variable_of(passed.expression->IgnoreUnlessSpelledInSource());
  const Carried carried = plan_.carried.lookup(&variable);
  if (carried.kind != Carried::Kind::derived && variables_.layout(variable) == wanted)
    return operand(passed);
  if (parameter.getType()->isReferenceType() &&
      !parameter.getType()->getPointeeType().isConstQualified())
    fail(*passed.expression, "a variable whose address is kept is passed to a function that waits");
  return spell(variables_rule, "converted",
               {{"type", variables_.element_type(carried.declarator)},
                {"layout", wanted},
                {"source", operand(passed)}});
}

Text ExpressionSpeller::call(const Collective& collective) {
  if (collective.is_lockstep) return operand(collective.operands[0], {}, {}, collective.expression);
  const auto& source = *cast<CallExpr>(collective.expression);
  std::vector<Text> arguments = {state_.threads};
  Span pack;
  for (const auto [i, passed] : llvm::enumerate(collective.operands)) {
    const Span text = span_of(*passed.expression);
    if (isa<CXXDefaultArgExpr>(passed.expression)) continue;
    if (text && text.file->token_from(text.end)->is(tok::ellipsis)) {
      if (passed.kind != Operand::Kind::uniform)
        fail(source, "a pack of arguments differs between threads");
      if (std::exchange(pack, text) != text) arguments.push_back(operand(passed) + "...");
      continue;
    }
    arguments.push_back(collective.twin
                            ? twin_argument(passed, *collective.twin->function->getParamDecl(i),
                                            collective.twin->parameter_shapes[i])
                            : operand(passed));
  }
  if (collective.twin)
    return TwinSpeller(*this).call_of(*collective.twin, source) + join(arguments, ", ") + ")";
  if (!source.getDirectCallee())
    return Text(exact_span(*source.getCallee())) + "(" + join(arguments, ", ") + ")";
  StringRef rule = "derive.collectives",
            name = cuda_name_of(*source.getDirectCallee(), rewriter_.rules(), rule);
  if (!unit_.is_owned || !rewriter_.rules().has_template(rule, name))
    name = cuda_name_of(*source.getDirectCallee(), rewriter_.rules(), rule = collectives_rule);
  Text callee;
  if (const CXXFunctionalCastExpr* object = stateless_object(source)) {
    const Span whole = exact_span(*source.getCallee());
    const Span storage = unit_.locator.span({object->getLParenLoc(), object->getRParenLoc()});
    if (!whole.contains(storage))
      fail(source, "a macro makes the object of a collective", true);
    else
      callee = Text({whole.file, whole.begin, storage.begin}, Side::block) + "()" +
               Text({whole.file, storage.end, whole.end}, Side::block);
  } else if (takes_acc(source.getDirectCallee())) {
    callee = Text(exact_span(*source.getCallee()), Side::block);
  } else if (rewriter_.rules().has_template(rule, name)) {
    callee = spell(rule, name);
    // The old forms act on the lanes that get there, which are those of the region.
    if (tag_of_call(&source) == Tag::warp && !name.ends_with("_sync") && name != "__syncwarp")
      arguments.insert(arguments.begin() + 1, spell(collectives_rule, "arrived-lanes"));
    if (name == "__activemask") arguments.emplace_back("true");
  } else {
    fail(source, fmt::format("'{}' has no block form", name));
  }
  return callee + "(" + join(arguments, ", ") + ")";
}

void ExpressionSpeller::run_collectives(const Step& step, Lines& lines) {
  for (const Expr* expression : step.collectives) {
    const Collective& collective = plan_.collectives.find(expression)->second;
    const Text value = call(collective);
    if (expression->getType()->isVoidType())
      fail(*expression, "a barrier is part of a larger expression");
    const StringRef stem = collective.is_lockstep ? "loaded-name" : "result-name";
    state_.results[expression] = variables_.new_name(stem, ++state_.counts[stem]);
    lines.add(
        spell(variables_rule, "result", {{"name", state_.results[expression]}, {"value", value}}));
  }
}

}  // namespace kernport
