#include "rewrite/project_rewrite.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "rewrite/kernels/parallel_loops.h"
#include "rewrite/layout/layout.h"

namespace kernport {
namespace {

// A user's rule wins over an optional rewrite that would swallow what it matched.
bool yields_to_user(const Findings& proposed, llvm::ArrayRef<Span> user_spans) {
  for (const Edit& edit : proposed.edits)
    for (const Span span : user_spans)
      if ((edit.span.contains(span) || span.contains(edit.span)) &&
          llvm::none_of(edit.text.pieces,
                        [&](const Piece& piece) { return piece.span.contains(span); }))
        return true;
  return false;
}

void adopt_proposals(const ProjectFacts& facts, Rewriter& rewriter, Findings& findings) {
  std::vector<Span> user_spans;
  for (const Edit& edit : findings.edits)
    if (const Rule* rule = rewriter.rules().find(edit.rule);
        edit.is_users || (rule && rule->match.priority > 0))
      user_spans.push_back(edit.span);
  const auto is_allowed = [&](const Findings& proposed) {
    return !proposed.is_partial && !yields_to_user(proposed, user_spans) &&
           llvm::none_of(proposed.edits,
                         [&](const Edit& edit) { return facts.is_withdrawn(edit.span); });
  };
  const auto has_runtime = [&](const SourceFile* file) {
    return facts.kernel_units.contains(file);
  };
  const bool kernels_may_fail =
      !facts.merged.owners.checked_copies.empty() &&
      llvm::any_of(facts.merged.kernels.definitions, [&](const KernelDefinition& kernel) {
        return may_fail(kernel, facts.merged.graph);
      });
  adopt_owners(facts.merged.owners,
               {facts.is_whole_program, kernels_may_fail, is_allowed, has_runtime}, rewriter);
  for (const auto& [place, proposal] : facts.merged.proposals) {
    if (proposal.accepted && is_allowed(proposal.findings))
      findings.merge(proposal.findings);
    else
      findings.merge({.diagnostics = proposal.findings.diagnostics});
  }
}

// Replaces each piece of each edit, and drops the contexts so that equal edits merge.
void change_texts(std::set<Edit>& edits,
                  llvm::function_ref<Text(const Edit&, const Piece&)> change) {
  std::set<Edit> changed;
  for (Edit edit : edits) {
    Text text;
    for (const Piece& piece : edit.text.pieces) text += change(edit, piece);
    edit.text = std::move(text);
    edit.context = {};
    changed.insert(std::move(edit));
  }
  edits = std::move(changed);
}

// A name's inner namespace and template argument become parts of its one word.
std::string spelled_for_c(llvm::StringRef text, llvm::StringRef qualifier, llvm::StringRef prefix) {
  const bool is_one_name =
      text.starts_with(qualifier) && text.find_first_of("( ") == llvm::StringRef::npos;
  if (!is_one_name) return llvm::join(llvm::split(text, qualifier), prefix);
  std::string word = prefix.str() + llvm::join(llvm::split(text, qualifier), "");
  word = llvm::join(llvm::split(word, "::"), "_");
  llvm::replace(word, '<', '_');
  std::erase(word, '>');
  return word;
}

// Where no variable is in reach `acc` is the ambient accessor, and C has no namespaces.
void settle_spellings(const ProjectFacts& facts, const SignaturePlan& plan, Rewriter& rewriter,
                      std::set<Edit>& edits) {
  const auto& c_names = rewriter.rules().find("names.c")->text.templates;
  change_texts(edits, [&](const Edit& edit, const Piece& piece) {
    if (piece.kind == Piece::Kind::name && piece.text == "acc" &&
        plan.ambient_spans.contains(edit.span))
      return rewriter.spell({"acc.ambient", "expression"});
    Text text;
    text.pieces.push_back(piece);
    if (piece.kind == Piece::Kind::literal && facts.active_in_c.contains(edit.span))
      text = spelled_for_c(piece.text, c_names.at("qualifier"), c_names.at("prefix"));
    return text;
  });
}

// Makes a compiler count the lines of the original, if a rule asks for that.
void number_lines(const ProjectFacts& facts, Rewriter& rewriter) {
  constexpr llvm::StringRef rule = "lines.directive";
  if (!rewriter.rules().has(Capability::original_line_numbers)) return;
  for (const SourceFile* file : facts.active.files) {
    if (llvm::any_of(file->directives(), [](const Directive& d) { return d.name == "line"; }))
      continue;
    unsigned last_line = 0;
    for (const Token& token : file->tokens()) {
      const unsigned line = file->line(token.span.begin);
      // A directive between a macro's name and its arguments would part them.
      if (std::exchange(last_line, line) == line || token.is(clang::tok::l_paren)) continue;
      const unsigned start = file->logical_line_start(token.span.begin);
      if (file->line(start) == line)
        rewriter.insert_line({file, start, start}, InsertedLine::line_number,
                             rewriter.spell({rule, "line"}, {{"number", std::to_string(line)}}));
    }
  }
}

}  // namespace

void ActiveCode::add(const PreprocessorRecord& record) {
  files.insert(record.files.begin(), record.files.end());
  taken_arms.insert(record.taken_arms.begin(), record.taken_arms.end());
}

const Arm* ActiveCode::inactive_arm(Span span) const {
  // Chains are listed as they end, so outer ones come later.
  for (const Conditional& conditional : llvm::reverse(span.file->conditionals()))
    if (conditional.lines.contains(span))
      for (const Arm& arm : conditional.arms)
        if (arm.body.contains(span) && !taken_arms.contains(arm.directive)) return &arm;
  return nullptr;
}

bool ProjectFacts::is_withdrawn(Span span) const {
  return llvm::any_of(withdrawn, [&](Span text) { return overlap(text, span); });
}

bool ProjectFacts::may_be_linked(const std::set<const SourceFile*>& units) const {
  return units.size() > 1 &&
         !llvm::all_of(units, [&](const SourceFile* unit) { return main_units.contains(unit); });
}

fs::path path_in_output(const ProjectRewrite& rewrite, const fs::path& relative, bool renames) {
  const auto moved = rewrite.moves.find(relative);
  fs::path path = moved == rewrite.moves.end() ? relative : moved->second;
  return renames && language_of(path) == Language::cuda ? path.replace_extension(".cpp") : path;
}

NameChooser::NameChooser(const ProjectFacts& facts) {
  for (const SourceFile* file : facts.active.files)
    for (const Token& token : file->tokens())
      if (!token.name.empty() && !taken_.contains(token.name)) taken_.emplace(token.name);
  for (const std::string& macro : facts.command_line_macros)
    taken_.emplace(llvm::StringRef(macro).drop_front(2).split('=').first);
}

std::string NameChooser::choose(llvm::ArrayRef<std::string> candidates) {
  for (const std::string& candidate : candidates)
    if (taken_.insert(candidate).second) return candidate;
  for (int number = 2;; ++number)
    if (std::string name = candidates.back() + std::to_string(number); taken_.insert(name).second)
      return name;
}

ProjectRewrite rewrite_project(const ProjectFacts& facts, const RuleSet& rules) {
  ProjectRewrite result{facts.merged.findings};
  Findings& findings = result.findings;
  Rewriter rewriter(rules, findings);
  NameChooser names(facts);
  for (const Rule& rule : rules.rules())
    for (const auto& [name, candidates] : rule.text.names)
      result.names[name] = names.choose(candidates);
  findings.merge(facts.merged.matches.settle());
  adopt_proposals(facts, rewriter, findings);

  std::set<AccUse> acc_uses;
  for (const Edit& edit : findings.edits)
    if (edit.text.uses_name("acc")) acc_uses.insert({edit.span, edit.context});
  const SignaturePlan plan =
      plan_signatures(facts.merged.graph, acc_uses,
                      facts.arch.two_sided_functions(facts.merged.graph), facts.is_whole_program);

  rewrite_signatures(facts, plan, rewriter);
  rewrite_arch_arms(facts, names, rewriter);
  rewrite_device_assertions(facts, plan, findings, rewriter);
  rewrite_target_macros(facts, rewriter);
  result.kernels =
      rewrite_kernels(facts, plan, rewrite_linkage(facts, plan, rewriter), names, rewriter);
  rewrite_resets(facts, rewriter);
  rewrite_start_up(facts, rewriter);
  result.unread_arms = rewrite_words(facts, plan, remove_cpu_versions(facts, rewriter), rewriter);
  rewrite_compiler_tests(facts, findings, rewriter);
  prepare_for_host_units(facts, findings.edits, rewriter);
  result.moves = move_files(facts, wrap_declarations(facts, findings.edits, rewriter), rewriter);
  rewrite_includes(facts, findings.edits, rewriter);
  respell_own_names(facts, names, findings, rewriter);
  choose_header_names(facts, rules, findings);
  result.leaves_libraries = leave_libraries_alone(facts, findings, rewriter);
  prepare_for_cuda_units(facts, findings, rewriter);
  settle_spellings(facts, plan, rewriter, findings.edits);
  settle_acc_parameters(facts, rewriter, findings.edits);
  keep_macros_apart(facts, names, findings, rewriter);
  number_lines(facts, rewriter);
  for (const Edit& edit : findings.edits)
    for (const Piece& piece : edit.text.pieces)
      if (piece.kind == Piece::Kind::name && !result.names.contains(piece.text))
        result.names[piece.text] = names.choose({piece.text, piece.text + '_'});
  return result;
}

}  // namespace kernport
