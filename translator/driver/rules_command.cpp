// kernport rules list, explain and check.

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

#include "driver/commands.h"
#include "driver/translate.h"

namespace kernport {
namespace {

void list(const RuleSet& rules) {
  std::map<llvm::StringRef, llvm::StringRef> summaries;
  for (const Rule& rule : rules.rules())
    summaries[rule.id] = llvm::StringRef(rule.doc).split(". ").first.rtrim('.');
  for (const auto& [id, summary] : summaries)
    llvm::outs() << fmt::format("{:32} {}\n", id, summary);
}

void print_block(llvm::StringRef title, llvm::StringRef text) {
  if (text.empty()) return;
  llvm::outs() << '\n' << title << ":\n";
  for (const llvm::StringRef line : llvm::split(text, '\n')) llvm::outs() << "  " << line << '\n';
}

void explain_rule(const Rule& rule) {
  llvm::outs() << rule.id << ": " << rule.doc << '\n';
  std::vector<std::string> renames;
  for (const auto* table : {&rule.headers, &rule.renames})
    for (const auto& [from, to] : *table)
      renames.push_back(from + " -> " + (to.empty() ? "(removed)" : to));
  print_block("Renames", llvm::join(renames, "\n"));
  print_block("Keeps", llvm::join(rule.kept, " "));
  print_block(
      "Not supported",
      llvm::join(llvm::concat<const std::string>(rule.unsupported_headers, rule.unsupported), " "));
  print_block("Matches", rule.match);
  for (const auto& [name, text] : rule.templates) print_block("Template \"" + name + '"', text);
  print_block("Before", rule.example_before);
  print_block("After", rule.example_after);
}

llvm::Error explain(const RuleSet& rules, const std::string& word) {
  if (const Rule* rule = rules.find(word)) {
    explain_rule(*rule);
    return llvm::Error::success();
  }
  const NameRule* entry = rules.name(word) ? rules.name(word) : rules.header(word);
  if (!entry)
    return fail("usage", "'{}' is no rule, diagnostic or CUDA name; see 'kernport rules list'",
                word);
  const std::string fate = entry->kind == NameRule::Kind::keep          ? "keeps its name"
                           : entry->kind == NameRule::Kind::unsupported ? "is not supported"
                           : entry->replacement.empty() ? "is removed"
                                                        : "becomes " + entry->replacement;
  llvm::outs() << fmt::format("{} {}.\n{}: {}\n", word, fate, entry->rule->id, entry->rule->doc);
  return llvm::Error::success();
}

std::string without_spaces(std::string text) {
  std::erase_if(text, llvm::isSpace);
  return text;
}

// Why the rule's example fails, or empty. With no "after", the rule must raise its diagnostic.
llvm::Expected<std::string> try_example(const Rule& rule, const TranslationSetup& setup) {
  llvm::SmallString<128> folder;
  if (const std::error_code error = llvm::sys::fs::createUniqueDirectory("kernport", folder))
    return llvm::errorCodeToError(error);
  const llvm::scope_exit remover([&] { fs::remove_all(folder.c_str()); });
  TranslateOptions options;
  options.project.inputs = {fs::path(folder.c_str()) / "example.cu"};
  if (llvm::Error error = write_file(options.project.inputs[0], rule.example_before + '\n'))
    return error;
  auto translation = translate(options, setup);
  if (!translation) return translation.takeError();

  const auto& diagnostics = translation->diagnostics;
  if (rule.example_after.empty() &&
      llvm::any_of(diagnostics, [&](const Diagnostic& d) { return d.id == rule.id; }))
    return "";
  for (const Diagnostic& diagnostic : diagnostics)
    if (diagnostic.severity == Severity::error && diagnostic.id != rule.id)
      return fmt::format("line {} of its example: {}", diagnostic.line, diagnostic.message);
  if (rule.example_after.empty()) return "its example has no \"after\" and raises no diagnostic";
  const std::string& output = translation->tree.files.front().after;
  if (without_spaces(output).find(without_spaces(rule.example_after)) != std::string::npos)
    return "";
  return "its example does not give the \"after\" text, but:\n" + output;
}

llvm::Expected<int> check(const fs::path& file, const Options& options,
                          const TranslationSetup& setup) {
  std::vector<fs::path> user_files = options.rule_files;
  if (!is_within(real_path(file), setup.resources.rules)) user_files.push_back(file);
  auto rules = RuleSet::load(setup.resources.rules, options.target, user_files);
  if (!rules) return rules.takeError();
  int count = 0, examples = 0, failures = 0;
  for (const Rule& rule : rules->rules()) {
    if (rule.file != real_path(file)) continue;
    ++count;
    if (rule.example_before.empty()) continue;
    ++examples;
    auto fault = try_example(rule, {setup.resources, *rules});
    if (!fault) return fault.takeError();
    if (fault->empty()) continue;
    ++failures;
    Diagnostic diagnostic = rule.place;
    diagnostic.message = fmt::format("rule '{}': {}", rule.id, *fault);
    print(diagnostic, llvm::errs());
  }
  llvm::outs() << fmt::format("{}: {} rules, {} of {} examples pass\n", file.native(), count,
                              examples - failures, examples);
  return failures == 0 ? done : bad_input;
}

}  // namespace

llvm::Expected<int> rules_command(const Options& options, const TranslationSetup& setup) {
  const std::vector<std::string>& words = options.operands;
  if (words.size() == 2 && words[0] == "check") return check(words[1], options, setup);
  if (words.size() == 2 && words[0] == "explain") {
    if (llvm::Error error = explain(setup.rules, words[1])) return error;
  } else if (words.size() == 1 && words[0] == "list") {
    list(setup.rules);
  } else {
    return fail("usage", "'rules' takes 'list', 'explain ID' or 'check FILE'");
  }
  return done;
}

}  // namespace kernport
