#include "analysis/kernels/arch_arms.h"

#include <llvm/ADT/STLExtras.h>

#include "analysis/core/unit_index.h"

namespace kernport {
namespace {

const Arm* taken_arm(const Conditional& conditional, const PreprocessorRecord& record) {
  for (const Arm& arm : conditional.arms)
    if (record.taken_arms.contains(arm.directive)) return &arm;
  return nullptr;
}

// Whether the pass got as far as the chain, rather than skipping an arm around it.
bool reaches(const Conditional& conditional, const PreprocessorRecord& record) {
  const SourceFile& file = *conditional.lines.file;
  if (!record.files.contains(&file)) return false;
  for (const Conditional& outer : file.conditionals())
    for (const Arm& arm : outer.arms)
      if (arm.body.contains(conditional.lines) && !record.taken_arms.contains(arm.directive))
        return false;
  return true;
}

void classify_tests(ArchSplit& split) {
  for (const Arm& arm : split.conditional->arms)
    for (const Token& token : arm.directive->operands) {
      const bool is_arch = token.name == arch_macro;
      split.tests_arch |= is_arch;
      split.tests_other_macros |= !is_arch && !token.name.empty() && token.name != "defined";
      split.tests_value |= token.is(clang::tok::numeric_constant);
    }
}

bool is_target_macro(llvm::StringRef name) {
  return llvm::is_contained({"NV_IF_TARGET", "NV_IF_ELSE_TARGET", "NV_DISPATCH_TARGET"}, name);
}

bool is_in_arch_arm(Span span) {
  return span && llvm::any_of(span.file->conditionals(), [&](const Conditional& conditional) {
           return conditional.lines.contains(span) &&
                  llvm::any_of(conditional.arms, [](const Arm& arm) {
                    return arm.directive->span.text().contains(arch_macro);
                  });
         });
}

bool have_same_body(const MacroDefinition& a, const MacroDefinition& b) {
  return a.parameters == b.parameters &&
         llvm::equal(a.body, b.body, [](auto& x, auto& y) { return x.text == y.text; });
}

// Finds what host code takes from the arms that only the host's pass reads outside functions.
class HostArms {
 public:
  HostArms(const CallGraph& graph, ArchArms& arms) : graph_(graph), arms_(arms) {}

  ArchSplit* holding(Span declaration) const {
    for (ArchSplit& split : arms_.splits)
      if (split.function.empty() && split.host_arm && split.host_arm->body.contains(declaration))
        return &split;
    return nullptr;
  }

  void add_macros(const PreprocessorRecord& host, const PreprocessorRecord& device) {
    std::multimap<Span, const MacroDefinition*> on_device;
    for (const MacroUse& use : device.macro_uses) on_device.emplace(use.span, use.definition.get());
    std::set<std::pair<const SourceFile*, unsigned>> sided;  // Where the outermost uses start.
    for (const MacroUse& use : host.macro_uses) {
      const Span definition = use.definition->where;
      if (!use.span || !holding(definition) || use.span.file->directive_at(use.span.begin))
        continue;
      const bool is_same =
          llvm::any_of(llvm::make_range(on_device.equal_range(use.span)),
                       [&](auto& other) { return have_same_body(*other.second, *use.definition); });
      if (is_same && llvm::none_of(use.definition->body, [&](auto& word) {
            return is_defined_by_host(word.text, definition);
          }))
        continue;
      HostMeaning meaning{use.span.file->token_from(use.span.begin)->span, use.span,
                          definition.file->directive_at(definition.begin)->operands[0].span,
                          is_unconditional(definition) ? definition : Span{}};
      if (use.nested) meaning.use = {};
      if (use.nested && sided.contains({use.span.file, use.span.begin}))
        add_inner_uses(meaning);
      else if (add(meaning) && !use.nested)
        sided.emplace(use.span.file, use.span.begin);
    }
  }

  bool add(HostMeaning meaning) {
    ArchSplit* split = holding(meaning.name);
    if (!split || holding(meaning.position)) return false;
    const auto* function = innermost_function(graph_, meaning.position);
    split->shares_declarations |= !function;
    if (!function ||
        (function->second.space != Space::host && function->second.space != Space::host_device))
      return false;
    meaning.conditional = split->conditional;
    meaning.function = function->first;
    arms_.host_meanings.push_back(std::move(meaning));
    return true;
  }

 private:
  bool is_defined_by_host(llvm::StringRef word, Span beside) const {
    return llvm::any_of(beside.file->directives(), [&](const Directive& directive) {
      return is_definition(directive) && directive.operands[0].name == word &&
             holding(directive.span);
    });
  }

  bool is_unconditional(Span declaration) const {
    const Span arm = holding(declaration)->host_arm->body;
    return llvm::none_of(arm.file->conditionals(), [&](const Conditional& inner) {
      return arm.contains(inner.lines) && inner.lines.contains(declaration) &&
             inner.arms.size() > 1;
    });
  }

  // One of the host's macros is named in the body of another.
  void add_inner_uses(HostMeaning meaning) {
    meaning.conditional = holding(meaning.name)->conditional;
    for (const ArchSplit& split : arms_.splits)
      if (split.function.empty() && split.host_arm)
        for (const Token& token : split.host_arm->body.file->tokens_in(split.host_arm->body))
          if (token.name == meaning.name.text() && token.span != meaning.name) {
            meaning.use = token.span;
            arms_.host_meanings.push_back(meaning);
          }
  }

  const CallGraph& graph_;
  ArchArms& arms_;
};

void add_host_tests(const Conditional& conditional, const CallGraph& graph, ArchArms& arms) {
  for (const Arm& arm : conditional.arms)
    for (const Token& token : arm.directive->operands)
      if (token.name == arch_macro)
        if (const auto* function = innermost_function(graph, conditional.lines))
          arms.host_tests.emplace_back(token.span, function->first);
}

bool holds_only_macros(const Conditional& conditional) {
  const SourceFile& file = *conditional.lines.file;
  return llvm::all_of(file.tokens_in(conditional.lines), [&](const Token& token) {
    return token.directive >= 0 && file.directives()[token.directive].name != "include";
  });
}

}  // namespace

const FunctionEntry* innermost_function(const CallGraph& graph, Span place) {
  const FunctionEntry* found = nullptr;
  Span smallest = place.file->whole();
  for (const auto& entry : graph.functions)
    for (const Signature& signature : entry.second.signatures)
      if (signature.body.contains(place) && smallest.contains(signature.body)) {
        found = &entry;
        smallest = signature.body;
      }
  return found;
}

const FunctionEntry* function_around(const CallGraph& graph, Span place) {
  if (const FunctionEntry* found = innermost_function(graph, place)) return found;
  for (const auto& entry : graph.functions)
    for (const Signature& signature : entry.second.signatures)
      if (signature.whole.contains(place) && signature.whole.contains(signature.open_paren) &&
          signature.open_paren.end <= place.begin)
        return &entry;
  return nullptr;
}

bool sets_ndebug(const Arm& arm) {
  return llvm::any_of(arm.body.file->directives(), [&](const Directive& directive) {
    return arm.body.contains(directive.span) && !directive.operands.empty() &&
           (directive.name == "define" || directive.name == "undef") &&
           directive.operands[0].name == ndebug_macro;
  });
}

bool has_device_ndebug(const PreprocessorRecord& host) {
  for (const SourceFile* file : host.files)
    for (const Conditional& conditional : file->conditionals())
      for (const Arm& arm : conditional.arms)
        if (!host.taken_arms.contains(arm.directive) && is_in_arch_arm(arm.body) &&
            sets_ndebug(arm))
          return true;
  return false;
}

bool mentions_arch(const PreprocessorRecord& record) {
  return llvm::any_of(record.files, [](const SourceFile* file) {
    return llvm::any_of(file->tokens(), [](const Token& token) {
      return token.name == arch_macro || is_target_macro(token.name);
    });
  });
}

std::set<ArchVariableUse> find_arch_variable_uses(const ParsedUnit& unit, const UnitIndex& index) {
  std::set<ArchVariableUse> uses;
  llvm::DenseMap<const clang::NamedDecl*, ArchVariableUse> variables;
  for (const clang::NamedDecl* declaration : index.declarations) {
    const auto* variable = llvm::dyn_cast<clang::VarDecl>(declaration);
    const Span name = unit.locator.position(declaration->getLocation());
    if (!variable || !variable->isFileVarDecl() || variable->isStaticDataMember() ||
        !is_in_arch_arm(name))
      continue;
    const Span text = unit.locator.extent(variable->getSourceRange());
    const Token* end = text ? text.file->token_from(text.end) : nullptr;
    const bool is_alone = end && end->is(clang::tok::semi) && !variable->isTemplated() &&
                          variable->getLocation().isFileID() &&
                          !text.file->token_before(name.begin)->is(clang::tok::comma) &&
                          variable->getType().isConstant(unit.ast);
    variables[variable] = {{}, {}, name, is_alone ? text.through(end->span) : Span{}};
  }
  for (const NameUse& use : index.names)
    if (const auto found = variables.find(use.targets.empty() ? nullptr : use.targets[0]);
        found != variables.end()) {
      ArchVariableUse one = found->second;
      one.position = unit.locator.position(use.name);
      if (unit.locator.token(use.name) == one.position) one.use = one.position;
      if (one.position) uses.insert(one);
    }
  return uses;
}

void ArchArms::append(const ArchArms& more) {
  llvm::append_range(splits, more.splits);
  llvm::append_range(host_tests, more.host_tests);
  llvm::append_range(host_meanings, more.host_meanings);
  llvm::append_range(two_sided_function_uses, more.two_sided_function_uses);
  target_macros.insert(more.target_macros.begin(), more.target_macros.end());
}

std::set<std::string> ArchArms::two_sided_functions(const CallGraph& graph) const {
  std::set<std::string> keys;
  for (const ArchSplit& split : splits) keys.insert(split.function);
  for (const HostMeaning& meaning : host_meanings) keys.insert(meaning.function);
  for (const auto& [use, function] : target_macros) keys.insert(function);
  // Each side has a static local of its own.
  for (const auto& [key, function] : graph.functions)
    if (function.has_static_local) keys.insert(key);
  keys.erase("");
  return keys;
}

ArchArms compare_passes(const PreprocessorRecord& host, const PreprocessorRecord& device,
                        const CallGraph& graph, const std::set<ArchVariableUse>& variable_uses) {
  ArchArms arms;
  for (const SourceFile* file : host.files)
    for (const Conditional& conditional : file->conditionals()) {
      if (!reaches(conditional, host)) continue;
      ArchSplit split{&conditional, taken_arm(conditional, host), taken_arm(conditional, device)};
      if (!reaches(conditional, device)) add_host_tests(conditional, graph, arms);
      if (split.host_arm == split.device_arm || !reaches(conditional, device)) continue;
      if (const auto* function = function_around(graph, conditional.lines))
        split.function = function->first;
      classify_tests(split);
      split.shares_declarations = !holds_only_macros(conditional);
      arms.splits.push_back(std::move(split));
    }
  for (const PreprocessorRecord* pass : {&host, &device})
    for (const Span use : llvm::make_first_range(pass->system_macro_uses))
      if (is_target_macro(use.text())) {
        const auto* function = innermost_function(graph, use);
        arms.target_macros.emplace(use, function ? function->first : "");
      }

  HostArms host_arms(graph, arms);
  for (const CallSite& call : graph.calls)
    if (call.caller.space == Space::host && !host_arms.holding(call.position) &&
        llvm::any_of(graph.functions.at(call.callee).signatures, [&](const Signature& signature) {
          return signature.has_body && host_arms.holding(signature.name);
        }))
      arms.two_sided_function_uses.push_back(call.position);
  host_arms.add_macros(host, device);
  for (const ArchVariableUse& use : variable_uses)
    host_arms.add({use.use, use.position, use.name, use.declaration});
  return arms;
}

}  // namespace kernport
