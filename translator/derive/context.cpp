#include "derive/context.h"

namespace kernport {

using namespace clang;

Text SpellingContext::spell(StringRef rule, StringRef name, Bindings bindings) const {
  bindings.try_emplace("threads", state_.threads);
  return rewriter_.spell({rule, name}, bindings);
}

Span SpellingContext::span_of(const Stmt& node) {
  const Span asserted = unit_.locator.in_assertion(node.getSourceRange());
  return asserted ? asserted : unit_.locator.extent(node.getSourceRange());
}

// A part of a statement can be moved only if no macro use holds both it and something else.
Span SpellingContext::exact_span(const Expr& part) {
  const Span span = unit_.locator.span(part.getSourceRange());
  if (span != span_of(part)) fail(part, "a macro hides the structure", true);
  return span_of(part);
}

void SpellingContext::fail(const Stmt& where, const std::string& reason, bool macro_hides) {
  if (!state_.failure) state_.failure = diagnose(span_of(where), Severity::note, "", reason);
  for (const SourceLocation end : {where.getBeginLoc(), where.getEndLoc()})
    if (macro_hides && end.isMacroID())
      kernel_.form.macros_in_the_way.insert(unit_.locator.extent(end));
}

Text SpellingContext::options(const Closure& closure, const Text& guard) const {
  std::vector<Text> passed, all;
  for (const VarDecl* variable : closure.variables) passed.push_back(variables_.holder(*variable));
  for (const Expr* result : closure.results) passed.push_back(state_.results.at(result));
  if (const Text simd = spell(region_rule, "simd"); closure.is_simd && !simd.empty())
    all.push_back(simd);
  if (!guard.empty()) all.push_back(guard);
  if (!passed.empty())
    all.push_back(spell(region_rule, "with", {{"variables", join(passed, ", ")}}));
  return all.empty() ? Text() : spell(region_rule, "options", {{"options", join(all, ", ")}});
}

Text SpellingContext::parameters(const Closure& closure, const Text& index) const {
  // The runtime cannot tell whether a generic lambda takes an `acc`.
  std::vector<Text> all = {acc_parameter(closure.results.empty())};
  if (!index.empty()) all.push_back(index);
  for (const VarDecl* variable : closure.variables) all.push_back(variables_.parameter(*variable));
  for (const Expr* result : closure.results) all.push_back("auto " + state_.results.at(result));
  return join(all, ", ");
}

Text SpellingContext::body_of(const Closure& closure, const Text& body) const {
  return closure.uses_ambient ? spell(members_rule, "ambient-body", {{"body", body}}) : body;
}

Text SpellingContext::value_of(const Closure& closure, const Text& value) const {
  return closure.uses_ambient ? spell(members_rule, "ambient-value", {{"value", value}}) : value;
}

// The rest of the list runs on the threads that pass the test.
void SpellingContext::go_on_with(StringRef test, const Text& condition, const Text& jump,
                                 Lines& lines) {
  const Text rest = variables_.new_name("part-name", ++state_.parts);
  lines.add(spell(branches_rule, test, {{"name", rest}, {"condition", condition}}) + ";");
  lines.add(spell(branches_rule, "leave", {{"name", rest}, {"jump", jump}}));
  state_.threads = rest;
}

}  // namespace kernport
