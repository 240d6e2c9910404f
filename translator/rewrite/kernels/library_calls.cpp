// Gives `acc` to the functions of device libraries that depend on which thread calls them.

#include "analysis/core/library_calls.h"

#include "analysis/core/unit_index.h"
#include "rewrite/unit_rewrite.h"

namespace kernport {

using namespace clang;

namespace {

constexpr StringRef libraries_rule = "acc.libraries";

Span open_parenthesis(const Locator& locator, const CallExpr& call) {
  const SourceLocation last = call.getCallee()->getEndLoc();
  const Span callee = locator.span_in(locator.frame(call.getRParenLoc()), {last, last});
  const Token* open = callee ? callee.file->token_from(callee.end) : nullptr;
  return open && open->is(tok::l_paren) ? open->span : Span{};
}

}  // namespace

void rewrite_library_calls(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter) {
  const Locator& locator = unit.locator;
  llvm::DenseSet<SourceLocation> changed;
  for (const CallExpr* call : index.calls) {
    if (!takes_acc(call->getDirectCallee()) || !locator.is_user(call->getRParenLoc())) continue;
    const Span open = open_parenthesis(locator, *call);
    if (!open) {
      rewriter.hidden(locator.position(call->getRParenLoc()), "this call of a device library");
      continue;
    }
    changed.insert(call->getRParenLoc());
    const Text rest = list_separator(open, !open.file->token_from(open.end)->is(tok::r_paren));
    rewriter.add({.span = open,
                  .text = Text(open) + rewriter.spell({libraries_rule, "thread"}) + rest,
                  .rule = libraries_rule.str(),
                  .context = context_of(unit, DynTypedNode::create(*call))});
    rewriter.add({open, Text(open) + rewriter.spell({libraries_rule, "block"}) + rest,
                  libraries_rule.str(), Side::block});
  }
  for (const CallExpr* call : index.calls)
    if (const FunctionDecl* callee = call->getDirectCallee();
        callee && changed.contains(call->getRParenLoc()) && !locator.is_cuda(*callee))
      rewriter.refuse(locator.position(call->getRParenLoc()), libraries_rule.str(),
                      "this call reaches both a device library's function and another; give the "
                      "two types an overload each");
}

}  // namespace kernport
