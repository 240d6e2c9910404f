// With the units that ran kernels as plain functions goes the code that only they could use.

#include <llvm/ADT/STLExtras.h>

#include "rewrite/layout/layout.h"

namespace kernport {
namespace {

constexpr llvm::StringRef compiler_macro = "__CUDACC__";

// A function that always calls one that is lost goes too.
std::set<std::string> with_their_callers(const HostGraph& graph, std::set<std::string> lost) {
  for (size_t before = 0; std::exchange(before, lost.size()) != lost.size();)
    for (const HostGraph::Call& call : graph.calls)
      if (const auto caller = graph.functions.find(call.caller);
          call.is_whole_body && lost.contains(call.callee) && caller != graph.functions.end() &&
          !caller->second.declarations.empty())
        lost.insert(call.caller);
  return lost;
}

void stop_at(Span statements, const std::string& callee, Rewriter& rewriter) {
  const SourceFile& file = *statements.file;
  const Span lines = file.with_blank_line(statements);
  Text text = rewriter.spell({cpu_versions_rule, "stop"}, {{"function", callee}});
  if (lines != statements)
    text = file.indentation(statements.begin).str() + text + file.line_end().str();
  rewriter.add({lines, text, cpu_versions_rule.str()});
}

void remove_lost_functions(const ProjectFacts& facts, Rewriter& rewriter) {
  const HostGraph& graph = facts.merged.host_graph;
  const std::set<std::string> lost = with_their_callers(graph, facts.lost_functions);
  for (const auto& [name, function] : graph.functions)
    if (lost.contains(name))
      for (const Span text : function.declarations)
        rewriter.remove(text.file->with_blank_line(text), cpu_versions_rule);
  std::set<Span> stopped;
  for (const HostGraph::Call& call : graph.calls) {
    if (!lost.contains(call.callee) || lost.contains(call.caller)) continue;
    const auto known = graph.functions.find(call.callee);
    const std::string name = known == graph.functions.end() ? "it" : known->second.name;
    if (!call.certain) {
      rewriter.refuse(call.position, cpu_versions_rule.str(),
                      "this calls a function of a file that runs kernels as plain functions, which "
                      "is left out; give the call a branch of its own");
    } else if (stopped.insert(call.certain).second) {
      stop_at(call.certain, name, rewriter);
      rewriter.report(call.position, Severity::warning, cpu_versions_rule.str(),
                      "this runs kernels as plain functions, so the branch now stops the program; "
                      "take the GPU's branch, on a back end for CPUs");
    }
  }
}

// Whether C++ units compile the chain, other than in a template that they never instantiate.
bool matters_to_cxx(const ProjectFacts& facts, const Conditional& conditional) {
  if (!facts.active_in_cxx.contains(conditional.arms.front().directive->span)) return false;
  const FunctionEntry* function = function_around(facts.merged.graph, conditional.lines);
  return !function || facts.merged.host_graph.keys_in_cxx.contains(function->first);
}

// Block form copies the chains of device code as they are.
std::vector<Span> lines_round_cuda_arm(const ProjectFacts& facts, const Conditional& conditional) {
  const Span lines = conditional.lines;
  if (!tests_only_definition(conditional, compiler_macro) ||
      !facts.active_in_cuda.contains(conditional.arms.front().directive->span) ||
      matters_to_cxx(facts, conditional))
    return {};
  if (const FunctionEntry* function = function_around(facts.merged.graph, lines);
      function && function->second.space != Space::host)
    return {};
  for (const Arm& arm : conditional.arms)
    if (facts.active_in_cuda.taken_arms.contains(arm.directive))
      return {{lines.file, lines.begin, arm.body.begin}, {lines.file, arm.body.end, lines.end}};
  return {lines};
}

}  // namespace

std::vector<Span> remove_cpu_versions(const ProjectFacts& facts, Rewriter& rewriter) {
  std::vector<Span> removed;
  if (!rewriter.rules().has(Capability::no_cpu_versions)) return removed;
  remove_lost_functions(facts, rewriter);
  for (const SourceFile* file : facts.active_in_cuda.files)
    for (const Conditional& conditional : file->conditionals())
      llvm::append_range(removed, lines_round_cuda_arm(facts, conditional));
  for (const Span lines : removed) rewriter.remove(lines, cpu_versions_rule);
  return removed;
}

}  // namespace kernport
