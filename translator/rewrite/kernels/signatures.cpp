// Brings `acc` to the functions that need it, and gives two-sided functions their two bodies.

#include <llvm/ADT/STLExtras.h>

#include "rewrite/project_rewrite.h"

namespace kernport {
namespace {

constexpr llvm::StringRef parameter_rule = "acc.parameter", sides_rule = "arch.two-sided";

void add_parameter(const Signature& signature, const SignaturePlan& plan, Side side,
                   Rewriter& rewriter) {
  // A device overload may have it only to be told from the host's.
  const Span body = signature.body;
  const auto use = plan.acc_spans.lower_bound({body.file, body.begin, 0});
  const bool may_be_unused =
      side == Side::device && body && (use == plan.acc_spans.end() || !body.contains(*use));
  const Text parameter =
      rewriter.spell({parameter_rule, may_be_unused ? "maybe-unused" : "declaration"});
  if (signature.lone_void) {
    rewriter.add({signature.lone_void, parameter, parameter_rule.str(), side});
    return;
  }
  rewriter.add({signature.open_paren,
                Text(signature.open_paren) + parameter +
                    list_separator(signature.open_paren, signature.has_parameters),
                parameter_rule.str(), side});
}

void split_qualifiers(const Signature& signature, Rewriter& rewriter) {
  const Span host = signature.host_qualifier, device = signature.device_qualifier;
  if (!host || !device) return;
  if (host.text() != "__host__" || device.text() != "__device__")
    return rewriter.hidden(host.text() == "__host__" ? device : host, "this function's qualifiers");
  const Span first = std::min(host, device);
  if (const Span pair = host_device_pair(*first.file->token_from(first.begin))) {
    rewriter.add({pair, rewriter.spell({sides_rule, "host"}), sides_rule.str(), Side::host});
    rewriter.add({pair, rewriter.spell({sides_rule, "device"}), sides_rule.str(), Side::device});
  } else {
    rewriter.remove_words(device, sides_rule, Side::host);
    rewriter.remove_words(host, sides_rule, Side::device);
  }
}

Bindings both_sides(Span span) {
  return {{"host", Text(span, Side::host)}, {"device", Text(span, Side::device)}};
}

void fetch_acc(Span body, Side side, Rewriter& rewriter) {
  const Span open{body.file, body.begin, body.begin + 1};
  const Token& next = *body.file->token_from(open.end);
  const bool is_one_line = !open.between(next.span).text().contains('\n');
  rewriter.add(
      {open,
       rewriter.spell({"acc.ambient", is_one_line ? "inline" : "statement"}, {{"brace", open}}),
       "acc.ambient", side});
}

// A CPU tells the sides apart by a parameter or at run time, and a constant has neither.
void refuse_two_sided_constants(const CallGraph& graph, const SignaturePlan& plan,
                                Rewriter& rewriter) {
  for (const auto& [position, callee] : graph.constant_calls) {
    if (llvm::any_of(graph.reached_from(callee), [&](llvm::StringRef key) {
          return plan.two_sided.contains(key.str()) && !plan.gains_acc.contains(key.str());
        }))
      rewriter.refuse(position, "arch.declarations",
                      "this constant differs between host and device, and a CPU would give it the "
                      "host's value; test the architecture here instead");
  }
}

}  // namespace

void rewrite_signatures(const ProjectFacts& facts, const SignaturePlan& plan, Rewriter& rewriter) {
  const CallGraph& graph = facts.merged.graph;
  refuse_two_sided_constants(graph, plan, rewriter);
  const auto side_of = [&](const std::string& key) {
    return plan.two_sided.contains(key) ? Side::device : Side::both;
  };
  for (const auto& [key, function] : graph.functions) {
    const bool gains = plan.gains_acc.contains(key), is_two_sided = plan.two_sided.contains(key);
    for (const Signature& signature : function.signatures) {
      if (gains) add_parameter(signature, plan, side_of(key), rewriter);
      if (gains && is_two_sided) {
        split_qualifiers(signature, rewriter);
        rewriter.replace(signature.whole, {sides_rule, "overloads"}, both_sides(signature.whole));
      }
      if (!signature.has_body || (!plan.fetches_acc.contains(key) && (gains || !is_two_sided)))
        continue;
      if (!signature.body || !signature.body.text().starts_with("{") ||
          (is_two_sided && signature.body.file->directive_at(signature.body.begin))) {
        rewriter.hidden(signature.name, "this function's body");
        continue;
      }
      if (plan.fetches_acc.contains(key)) fetch_acc(signature.body, side_of(key), rewriter);
      if (is_two_sided)
        rewriter.replace(signature.body, {sides_rule, "run-time"}, both_sides(signature.body));
    }
  }

  for (const CallSite& call : graph.calls) {
    const auto caller = graph.functions.find(call.caller.function);
    const Space space = caller == graph.functions.end() ? call.caller.space : caller->second.space;
    if (!plan.gains_acc.contains(call.callee) ||
        (space == Space::host && !call.caller.function.empty()))
      continue;
    rewriter.add(
        {call.open_paren,
         Text(call.open_paren) + rewriter.spell({parameter_rule, "argument"}) +
             list_separator(call.open_paren, call.has_arguments),
         parameter_rule.str(),
         plan.two_sided.contains(call.callee) ? side_of(call.caller.function) : Side::both});
  }

  for (const Span open : plan.capturing_lambdas) {
    if (!open) continue;
    const bool has_captures = !open.file->token_from(open.end)->is(clang::tok::r_square);
    rewriter.add({open,
                  Text(open) + rewriter.spell({parameter_rule, "capture"}) +
                      list_separator(open, has_captures),
                  parameter_rule.str()});
  }
}

}  // namespace kernport
