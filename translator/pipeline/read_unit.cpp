#include "pipeline/read_unit.h"

#include <llvm/ADT/STLExtras.h>

#include "project/missing_header.h"
#include "rewrite/off_regions.h"

namespace kernport {
namespace {

bool needs_marker(const RuleSet& rules, const NameRule* entry) {
  return entry && entry->kind == NameRule::Kind::unsupported && !rules.keeps_for_cuda(*entry);
}

// Code that uses what is not supported cannot be expected to parse. It gets a marker, and the
// errors that follow from it are not the user's.
void sort_out_errors(const ParseResult& result, llvm::ArrayRef<fs::path> searched,
                     const RuleSet& rules, UnitReading& unit) {
  if (result.errors.empty()) return;
  const ParseError& first = result.errors.front();
  const bool lacks_header = llvm::any_of(result.preprocessor.inclusions, [&](const Inclusion& i) {
    return !i.is_user_file && needs_marker(rules, rules.header(i.written));
  });
  Rewriter rewriter(rules, unit.facts.findings);
  for (const ParseError& error : result.errors) {
    if (error.is_device_launch)
      refuse_device_launch(rewriter, error.where);
    else if (const NameRule* entry = rules.name(error.undeclared_name); needs_marker(rules, entry))
      refuse_name(rewriter, entry, error.where, error.undeclared_name);
  }
  const bool is_excused = lacks_header || first.is_device_launch ||
                          needs_marker(rules, rules.name(first.undeclared_name)) ||
                          (first.where && needs_marker(rules, rules.name(first.where.text())));
  // A header that is not supported may be installed, and fail for want of the toolkit.
  const auto stops_reading = [&](const ParseError& error) {
    return error.is_fatal &&
           !(lacks_header && !error.where && error.diagnostic.id == "input.syntax");
  };
  if (is_excused && llvm::none_of(result.errors, stops_reading)) return;
  for (const ParseError& error : result.errors) {
    Diagnostic& shown = unit.errors.emplace_back(error.diagnostic);
    // A library whose headers stay has to be installed, and its rule says how.
    llvm::StringRef header = shown.message;
    if (header.consume_front("'") && header.consume_back("' file not found"))
      shown.message += rules.header(header)
                           ? ". " + rules.header(header)->rule->doc
                           : hint_for_missing_header(header, error.where, searched);
  }
}

// nvcc reads a device function's body only in the device pass, so it may use what only that has.
void leave_to_device_pass(const CallGraph& graph, ParseResult& result) {
  std::erase_if(result.errors, [&](const ParseError& error) {
    return !error.is_fatal &&
           llvm::any_of(llvm::make_second_range(graph.functions), [&](auto& function) {
             return (function.space == Space::device || function.space == Space::kernel) &&
                    llvm::any_of(function.signatures, [&](const Signature& s) {
                      return s.body && s.body.contains(error.where);
                    });
           });
  });
}

// Lines are told by their line feeds, so such a file would be read as one line.
void refuse_bare_returns(const PreprocessorRecord& record, UnitReading& unit) {
  for (const SourceFile* file : record.files)
    if (const llvm::StringRef text = file->text();
        text.rtrim().contains('\r') && !text.contains('\n'))
      unit.errors.push_back(
          diagnose({file, 0, 0}, Severity::error, "input.line-ends",
                   "this file's lines end in CR alone; convert them to LF or CRLF"));
}

// A translated header counts on its includer for the runtime, which a unit that is still CUDA
// lacks.
bool lacks_runtime(const ParseResult& result, const RuleSet& rules) {
  if (result.errors.empty() || result.errors.front().undeclared_name.empty()) return false;
  const std::string& name = result.errors.front().undeclared_name;
  const auto is_name = [&](const auto& entry) { return entry.second == name; };
  return rules.pack().uses_runtime && llvm::any_of(rules.rules(), [&](const Rule& rule) {
           return !rule.is_users && (llvm::is_contained(rule.table.reserved, name) ||
                                     llvm::any_of(rule.table.renames, is_name) ||
                                     llvm::any_of(rule.text.templates, is_name));
         });
}

void include_runtime(const RuleSet& rules, CompileJob& job) {
  const llvm::StringRef header = rules.template_of("includes.toolkit", "kernel-unit");
  job.flags.forced_includes.emplace(job.flags.forced_includes.begin(), header.trim("<>").str());
}

// Expanding a macro can put qualifiers into a header whose C++ units do not include the toolkit's.
bool lacks_qualifiers(const ParseResult& result) {
  return !result.errors.empty() && result.errors.front().where &&
         llvm::any_of(std::array{"__host__", "__device__"}, [&](llvm::StringRef word) {
           const Span where = result.errors.front().where;
           return where.file->text().substr(where.begin).starts_with(word);
         });
}

// The declarations hold texture references, which CUDA has dropped. They give way to a program that
// has taken their names since.
bool takes_dropped_name(const ParseResult& result) {
  if (result.errors.empty() || !result.errors.front().where) return false;
  const Span where = result.errors.front().where;
  const Token* token = where.file->token_from(where.begin);
  return token && (token->name == "texture" || token->name == "surface") &&
         (token == &where.file->tokens().back() || !token[1].is(clang::tok::less));
}

bool defines_warp_size(const ParseResult& result) {
  return llvm::any_of(result.errors, [](const ParseError& error) {
    return error.where && error.where.text() == "warpSize" &&
           error.diagnostic.message.starts_with("redefinition");
  });
}

// The headers that the output will have before a library's own declare more than those do.
bool include_preparations(const ParseResult& result, const RuleSet& rules, CompileJob& job) {
  std::vector<fs::path>& forced = job.flags.forced_includes;
  const size_t before = forced.size();
  for (const Inclusion& inclusion : result.preprocessor.inclusions) {
    const NameRule* entry = inclusion.is_user_file ? nullptr : rules.header(inclusion.written);
    if (!entry || !entry->replacement.empty()) continue;
    for (const llvm::StringRef header : entry->rule->includes)
      if (const fs::path name = header.trim("<>").str(); !llvm::is_contained(forced, name))
        forced.push_back(name);
  }
  return forced.size() > before;
}

}  // namespace

UnitReading read_unit(const CompileJob& given, const TranslationSetup& setup, SourceStore& store) {
  CompileJob job = given;
  UnitReading unit;
  std::vector<fs::path> searched = job.flags.include_dirs;
  llvm::append_range(searched, job.flags.system_include_dirs);
  searched.insert(searched.end(), {setup.resources.declarations, "/usr/include"});
  const auto run_pass = [&](Pass pass) {
    const auto may_be_missing = [&](llvm::StringRef name) {
      const NameRule* entry = setup.rules.header(name);
      if (entry && entry->kind == NameRule::Kind::rename) return !entry->replacement.empty();
      return entry && !setup.rules.keeps_for_cuda(*entry);
    };
    UnitFacts facts;
    const auto read = [&] {
      return parse({job, pass, setup.resources, store, may_be_missing},
                   [&](const ParsedUnit& parsed) { facts = rewrite_unit(parsed, setup.rules); });
    };
    // Assertions are read even if the device has them off, since other flags turn them on.
    const bool keeps_assertions = pass == Pass::device && has_device_ndebug(unit.passes[0]);
    if (keeps_assertions) job.pinned_macros.emplace(ndebug_macro, std::nullopt);
    ParseResult result = read();
    if (keeps_assertions && !result.errors.empty()) {
      job.pinned_macros = given.pinned_macros;
      result = read();
    }
    if (job.language == Language::cuda && lacks_runtime(result, setup.rules)) {
      include_runtime(setup.rules, job);
      result = read();
    }
    if (job.language == Language::cxx && lacks_qualifiers(result)) {
      job.flags.forced_includes.emplace_back("host_defines.h");
      result = read();
    }
    if (takes_dropped_name(result)) {
      job.flags.macros.emplace_back("-DKERNPORT_NO_REFERENCES");
      result = read();
    }
    if (defines_warp_size(result)) {
      job.flags.macros.emplace_back("-DKERNPORT_NO_WARP_SIZE");
      result = read();
    }
    if (!result.errors.empty() && include_preparations(result, setup.rules, job)) result = read();
    if (pass == Pass::host && job.language == Language::cuda && !result.errors.empty() &&
        mentions_arch(result.preprocessor))
      leave_to_device_pass(facts.graph, result);
    // What device code does is known from the device's arms alone.
    if (pass == Pass::device) {
      unit.facts.graph.forget_behaviour();
      for (const Span kernel : llvm::make_first_range(facts.block_forms))
        unit.facts.block_forms.erase(kernel);
    }
    unit.facts.merge(facts);
    refuse_bare_returns(result.preprocessor, unit);
    sort_out_errors(result, searched, setup.rules, unit);
    unit.passes.push_back(std::move(result.preprocessor));
  };
  run_pass(Pass::host);
  if (job.language == Language::cuda && unit.errors.empty() && mentions_arch(unit.passes[0])) {
    run_pass(Pass::device);
    unit.arch =
        compare_passes(unit.passes[0], unit.passes[1], unit.facts.graph, unit.facts.arch_variables);
  }

  respect_off_regions(setup.rules, unit.facts);
  if (setup.rules.has(Capability::one_module) && !job.flags.separable) {
    unit.facts.is_one_module = true;
    for (auto& [key, function] : unit.facts.graph.functions)
      function.visible_to_other_units &= function.space != Space::device;
  }

  const auto& functions = unit.facts.graph.functions;
  unit.needs_device_linking =
      unit.facts.uses_external_variables ||
      llvm::any_of(unit.facts.kernels.launches,
                   [](const auto& entry) { return entry.second.is_child; }) ||
      llvm::any_of(unit.facts.findings.edits,
                   [](const Edit& edit) { return edit.rule == "child.host-api"; });
  for (const auto& [key, function] : functions)
    for (const std::string& callee : function.callees)
      if (const auto found = functions.find(callee); found != functions.end())
        unit.needs_device_linking |= !found->second.defined && found->second.space != Space::host;
  return unit;
}

}  // namespace kernport
