// Owned allocations become buffers.

#include "analysis/ownership.h"
#include "analysis/unit_index.h"
#include "rules/unit_rewrite.h"

namespace kernport {
namespace {

constexpr llvm::StringRef rule = "memory.device-buffer";

Text make_buffer(const Rewriter& rewriter, const Allocation& allocation) {
  Bindings bindings{
      {"name", allocation.pointer->getNameAsString()},
      {"element", Text(allocation.element_type) + std::string(allocation.element_stars, '*')},
      {"count", allocation.count}};
  if (allocation.bytes) {
    bindings["bytes"] =
        allocation.bytes_bind_loosely ? "(" + Text(allocation.bytes) + ")" : Text(allocation.bytes);
    bindings["count"] = rewriter.spell({rule, "count-from-bytes"}, bindings);
  }
  return rewriter.spell({rule, allocation.count || allocation.bytes ? "array" : "scalar"},
                        bindings);
}

void rewrite(Rewriter& rewriter, const Allocation& allocation) {
  const Bindings name{{"name", allocation.pointer->getNameAsString()}};
  const Text buffer = make_buffer(rewriter, allocation);
  if (allocation.status_is_used) {
    rewriter.replace(allocation.statement, {rule, "checked"},
                     {{"buffer", buffer}, {"check", allocation.statement}});
    rewriter.replace(allocation.call_text, {rule, "status"}, name);
  } else {
    rewriter.add({allocation.call_text, buffer, rule.str()});
  }
  for (const Span use : allocation.uses) rewriter.replace(use, {rule, "use"}, name);
  if (const Span statement = allocation.release_statement)
    rewriter.remove(statement.file->with_blank_line(statement), rule);
  else
    rewriter.replace(allocation.release_call, {rule, "release"}, name);
}

}  // namespace

void rewrite_allocations(const ParsedUnit& unit, const UnitIndex& index, Rewriter& outer,
                         UnitFacts& facts) {
  if (const NameRule* entry = outer.rules().name("cudaMalloc");
      entry && entry->kind == NameRule::Kind::keep)
    return;
  for (const clang::FunctionDecl* function : index.concrete_functions) {
    const Ownership ownership = find_ownership(unit, *function);
    if (ownership.allocations.empty()) continue;
    Proposal proposal;
    Rewriter rewriter(outer.rules(), proposal.findings);
    for (const Allocation& allocation : ownership.allocations) {
      if (allocation.reason.empty())
        rewrite(rewriter, allocation);
      else
        rewriter.report(unit.locator.position(allocation.call->getBeginLoc()), Severity::note,
                        "memory.explicit", "this allocation stays explicit: " + allocation.reason);
    }
    for (const auto& [span, needs_space] : ownership.dead_declarators)
      rewriter.add({span, needs_space ? " " : "", rule.str()});
    facts.propose(ProposalKind::buffers, unit.locator.position(function->getBody()->getBeginLoc()),
                  proposal);
  }
}

}  // namespace kernport
