// A library's function for launches, called as launch(kernel, {grid, block}, arguments...), is
// respelled with <<<>>>.

#include <llvm/ADT/StringExtras.h>

#include "analysis/core/unit_index.h"
#include "rewrite/dialect/repairs.h"

namespace kernport {

using namespace clang;

namespace {

constexpr StringRef launches_rule = "kernel.launch-functions";

bool calls_one_of(const CallExpr& call, StringRef names) {
  const NamedDecl* callee = call.getDirectCallee();
  if (const auto* overloads = dyn_cast<OverloadExpr>(call.getCallee());
      overloads && overloads->getNumDecls() > 0)
    callee = *overloads->decls_begin();
  return callee && names.contains(name_of(callee)) &&
         llvm::is_contained(llvm::split(names, '\n'), callee->getQualifiedNameAsString());
}

// From the first line break on, so that every line keeps its number.
std::string breaks_in(Span text) {
  std::string breaks;
  for (size_t count = text.text().count('\n'); count > 0; --count) breaks += text.file->line_end();
  return breaks.empty() ? breaks : breaks + text.file->indentation(text.end).str();
}

}  // namespace

void repair_launch_functions(const ParsedUnit& unit, const UnitIndex& index, const RuleSet& rules,
                             Repairer& repairer) {
  const Rule* rule = rules.find(launches_rule);
  if (!rule || !unit.ast.getLangOpts().CUDA) return;
  for (const CallExpr* call : index.calls) {
    if (call->getNumArgs() < 2 || !calls_one_of(*call, rule->text.templates.at("functions")))
      continue;
    const Span whole = unit.locator.span(call->getSourceRange());
    const Span kernel = unit.locator.extent(call->getArg(0)->getSourceRange());
    const Span sizes = unit.locator.extent(call->getArg(1)->getSourceRange());
    if (!whole || !whole.contains(kernel) || !whole.contains(sizes) || kernel.end > sizes.begin ||
        !sizes.text().starts_with("{") || !sizes.text().ends_with("}"))
      continue;
    const SourceFile* file = whole.file;
    const Token* next = file->token_from(sizes.end);
    const Span start{file, whole.begin, kernel.begin}, open{file, kernel.end, sizes.begin + 1},
        close{file, sizes.end - 1, next[next->is(tok::comma) ? 1 : 0].span.begin};
    repairer.replace(start, launches_rule, "start", {{"breaks", breaks_in(start)}});
    repairer.replace(open, launches_rule, "open", {{"breaks", breaks_in(open)}});
    repairer.replace(close, launches_rule, "close", {{"breaks", breaks_in(close)}});
  }
}

}  // namespace kernport
