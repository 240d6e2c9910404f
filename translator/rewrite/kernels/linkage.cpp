// Without -rdc each unit has its own device variables and functions, even where their names are the
// same. On a CPU all units share one linker, which must be told.

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>

#include "rewrite/project_rewrite.h"

namespace kernport {
namespace {

constexpr llvm::StringRef variables_rule = "variables.per-unit",
                          functions_rule = "functions.per-unit";

std::set<std::string> rewrite_variables(const ProjectFacts& facts, Rewriter& rewriter) {
  std::set<std::string> names;
  for (const auto& [name, variable] : facts.merged.module.variables) {
    if (!facts.may_be_linked(variable.units) && !facts.merged.is_one_module) continue;
    names.insert(name);
    for (const Span word : variable.first_words)
      prefix_declaration(word, {variables_rule, "static"}, Side::both, rewriter);
  }
  return names;
}

// Whether a unit that is linked with its own may have a function of this name too.
bool may_have_namesake(const ProjectFacts& facts, const DeviceFunction& function) {
  const auto units = llvm::make_first_range(function.meanings);
  return facts.merged.is_one_module ? !units.empty()
                                    : facts.may_be_linked({units.begin(), units.end()});
}

// `is_for_device`: its static locals are the device's alone.
bool differs_by_unit(const ProjectFacts& facts, const DeviceFunction& function, Space space,
                     bool is_for_device, const std::set<std::string>& own_variables) {
  // What is defined in one unit's main file can only be guessed at from another's.
  const bool is_apart =
      facts.merged.is_one_module ? function.is_in_main_file : !function.is_mergeable;
  return function.names_own_variable ||
         (function.has_static_local && !facts.is_separable && is_for_device) ||
         (is_apart && space == Space::device && !facts.is_separable) ||
         !llvm::all_equal(llvm::make_second_range(function.meanings)) ||
         llvm::any_of(function.variables, [&](auto& name) { return own_variables.contains(name); });
}

// The functions that differ by unit, and those that call them.
std::set<std::string> find_per_unit(const ProjectFacts& facts, const SignaturePlan& plan,
                                    const std::set<std::string>& own_variables) {
  const auto& functions = facts.merged.module.functions;
  const CallGraph& graph = facts.merged.graph;
  std::map<llvm::StringRef, std::vector<llvm::StringRef>> callers;
  for (const auto& [key, function] : graph.functions)
    for (const std::string& callee : function.callees) callers[callee].push_back(key);
  llvm::SetVector<llvm::StringRef> reached;
  // A host file that was never translated may hold a copy with the host's arm alone.
  for (const std::string& key : plan.two_sided)
    if (const auto found = functions.find(key);
        facts.merged.is_one_module && found != functions.end() && found->second.is_mergeable &&
        !plan.has_device_overload(key))
      reached.insert(found->first);
  for (const auto& [key, function] : functions)
    if (may_have_namesake(facts, function) &&
        differs_by_unit(
            facts, function, graph.functions.at(key).space,
            graph.functions.at(key).space != Space::host_device || plan.has_device_overload(key),
            own_variables))
      reached.insert(key);
  for (size_t i = 0; i < reached.size(); ++i) reached.insert_range(callers[reached[i]]);

  std::set<std::string> keys;
  for (const llvm::StringRef key : reached)
    if (const auto found = functions.find(key.str());
        found != functions.end() && found->second.is_external &&
        may_have_namesake(facts, found->second) &&
        (found->second.is_mergeable || graph.functions.at(key.str()).space == Space::device))
      keys.emplace(key);
  return keys;
}

void name_unit(const ProjectFacts& facts, const SourceFile& unit, Rewriter& rewriter) {
  constexpr int before_includes = -1;
  const fs::path path = unit.path();
  std::string name = "unit_" + path.stem().native();
  std::replace_if(name.begin(), name.end(), [](char c) { return !llvm::isAlnum(c); }, '_');
  name += '_' + content_hash(path.lexically_relative(facts.root).native()).substr(0, 6);
  rewriter.insert_line(top_of(unit), before_includes,
                       rewriter.spell({functions_rule, "unit"}, {{"name", name}}), functions_rule);
}

}  // namespace

// The edit must hold any other that starts with the word: that of a pair of qualifiers, or one that
// removes the word with its space.
void prefix_declaration(Span word, Spelling spelling, Side side, Rewriter& rewriter) {
  if (!word) return;
  const NameRule* entry = rewriter.rules().name(word.text());
  if (const Span pair = host_device_pair(*word.file->token_from(word.begin)))
    word = pair;
  else if (entry && entry->kind == NameRule::Kind::rename && entry->replacement.empty())
    word.end = word.file->token_from(word.end)->span.begin;
  rewriter.add({word, rewriter.spell(spelling, {{"word", word}}), spelling.rule.str(), side});
}

std::set<std::string> rewrite_linkage(const ProjectFacts& facts, const SignaturePlan& plan,
                                      Rewriter& rewriter) {
  std::set<std::string> keys = find_per_unit(facts, plan, rewrite_variables(facts, rewriter));
  for (const std::string& key : keys) {
    const DeviceFunction& function = facts.merged.module.functions.at(key);
    if (facts.merged.graph.functions.at(key).space == Space::kernel) continue;
    if (function.first_words.contains({})) {
      rewriter.hidden(function.position, facts.merged.is_one_module
                                             ? ""
                                             : "this function, of which each unit has its own,");
      continue;
    }
    const bool has_c_name = facts.merged.graph.functions.at(key).c_linkage;
    if (has_c_name && !function.can_be_static) continue;
    for (const Span word : function.first_words)
      prefix_declaration(word, {functions_rule, function.can_be_static ? "static" : "tagged"},
                         plan.has_device_overload(key) ? Side::device : Side::both, rewriter);
    if (!function.can_be_static)
      for (const SourceFile* unit : llvm::make_first_range(function.meanings))
        name_unit(facts, *unit, rewriter);
  }
  return keys;
}

}  // namespace kernport
