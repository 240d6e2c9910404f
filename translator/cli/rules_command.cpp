// kernport rules list, explain, reference and check.

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <functional>

#include "cli/commands.h"
#include "cli/examples.h"

namespace kernport {
namespace {

// A name that more examples use is only their scaffolding.
constexpr size_t most_related_rules = 6;

void list(const RuleSet& rules) {
  std::map<llvm::StringRef, std::string> summaries;
  for (const Rule& rule : rules.rules())
    if (!rule.is_withheld)
      summaries[rule.id] = (rule.disabled ? "(off) " : "") + rule.summary().str();
  for (const auto& [id, summary] : summaries)
    llvm::outs() << fmt::format("{:32} {}\n", id, summary);
}

// Four spaces make the text a code block in Markdown.
void print_block(llvm::StringRef title, llvm::StringRef text) {
  if (text.empty()) return;
  llvm::outs() << '\n' << title << ":\n\n";
  for (const llvm::StringRef line : llvm::split(text, '\n'))
    llvm::outs() << (line.empty() ? "" : "    ") << line << '\n';
}

void print_conditions(const Rule& rule) {
  if (rule.optional) llvm::outs() << "\nOptional: `--disable " << rule.id << "` switches it off.\n";
  if (rule.table.cuda_only)
    llvm::outs() << "\n`--keep-cuda-only` keeps these for the CUDA back end.\n";
  std::vector<std::string> limits;
  limits.reserve(rule.backends.size());
  for (const auto& [backend, limit] : rule.backends) limits.push_back(backend + ": " + limit);
  print_block("Back ends", llvm::join(limits, "\n"));
}

std::string wrapped(llvm::ArrayRef<std::string> words) {
  constexpr size_t width = 96;
  std::vector<std::string> lines;
  for (const std::string& word : words)
    if (lines.empty() || lines.back().size() + word.size() >= width)
      lines.push_back(word);
    else
      lines.back() += ' ' + word;
  return llvm::join(lines, "\n");
}

void print_details(const Rule& rule) {
  print_conditions(rule);
  std::vector<std::string> renames;
  for (const auto* table : {&rule.table.headers, &rule.table.renames})
    for (const auto& [from, to] : *table)
      renames.push_back(from + " -> " + (to.empty() ? "(removed)" : to));
  print_block("Renames", llvm::join(renames, "\n"));
  print_block("Keeps", wrapped(rule.table.kept));
  print_block("Headers that are not supported", wrapped(rule.table.unsupported_headers));
  print_block("Not supported", wrapped(rule.table.unsupported));
  print_block("Matches", rule.match.matcher);
  for (const auto& [name, text] : rule.text.templates)
    print_block("Template \"" + name + '"', text);
  print_block("Before", rule.example_before);
  print_block("After", rule.example_after);
}

void print_reference(const RuleSet& rules) {
  llvm::outs() << "# Rules and diagnostics\n\nGenerated from the rule files by `kernport rules "
                  "reference`.\n";
  // A pack's page leaves out what it only inherits.
  std::vector<std::reference_wrapper<const Rule>> own;
  for (const Rule& rule : rules.rules())
    if (rule.pack + 1 >= rules.pack().layers.size()) own.emplace_back(rule);
  llvm::stable_sort(own, [](const Rule& a, const Rule& b) { return a.file < b.file; });
  fs::path file;
  for (const Rule& rule : own) {
    if (std::exchange(file, rule.file) != rule.file)
      llvm::outs() << "\n## " << file.stem().native() << '\n';
    llvm::outs() << "\n### " << rule.id << "\n\n";
    for (const char letter : rule.doc)
      llvm::outs() << (llvm::StringRef("\\`*_<[").contains(letter) ? "\\" : "") << letter;
    llvm::outs() << '\n';
    print_details(rule);
  }
}

// An example with no "after" is of a diagnostic, so that is what it shows.
llvm::Error explain_rule(const Rule& rule, const TranslationSetup& setup) {
  if (rule.is_withheld) {
    llvm::outs() << fmt::format("{}: The target '{}' does not have this rule.\n", rule.id,
                                setup.rules.pack().name);
    return llvm::Error::success();
  }
  llvm::outs() << rule.id << ": " << rule.doc << '\n';
  print_details(rule);
  if (rule.example_before.empty() || !rule.example_after.empty()) return llvm::Error::success();
  auto translation = translate_example(rule.example_before, setup);
  if (!translation) return translation.takeError();
  if (translation->parsed)
    print_block("After", llvm::StringRef(translation->tree.files.front().after).rtrim());
  const auto raised =
      llvm::find_if(translation->diagnostics, [&](const Diagnostic& d) { return d.id == rule.id; });
  if (raised != translation->diagnostics.end())
    print_block("Diagnostic", fmt::format("{}:{}: {}: {}", raised->line, raised->column,
                                          to_string(raised->severity), raised->message));
  return llvm::Error::success();
}

llvm::Error explain(const std::string& word, const TranslationSetup& setup) {
  const RuleSet& rules = setup.rules;
  if (const Rule* rule = rules.find(word)) return explain_rule(*rule, setup);
  const NameRule* entry =
      rules.header(word) && (word.find_first_of("./") != word.npos || !rules.name(word))
          ? rules.header(word)
          : rules.name(word);
  if (const std::string space = word.substr(0, word.find("::")); !entry)
    if (const NameRule* found = rules.name("namespace " + space)) {
      llvm::outs() << fmt::format(
          "The namespace {} becomes {}, and its members keep their names.\n", space,
          found->replacement);
      return explain_rule(*found->rule, setup);
    }
  if (!entry)
    return fail("usage", "'{}' is no rule, diagnostic or CUDA name; see 'kernport rules list'",
                word);
  const std::string fate = entry->kind == NameRule::Kind::keep          ? "keeps its name"
                           : entry->kind == NameRule::Kind::unsupported ? "is not supported"
                           : entry->replacement.empty() ? "is removed"
                                                        : "becomes " + entry->replacement;
  llvm::outs() << fmt::format("{} {}.\n{}: {}\n", word, fate, entry->rule->id, entry->rule->doc);
  print_conditions(*entry->rule);
  auto example = example_of_name(word, *entry, setup);
  if (!example) return example.takeError();
  print_block("Before", example->before);
  print_block("After", example->after);

  std::vector<std::string> others;
  for (const Rule& rule : rules.rules())
    if (&rule != entry->rule && !rule.text.templates.empty() && mentions(rule.example_before, word))
      others.push_back(rule.id);
  if (!others.empty() && others.size() <= most_related_rules)
    llvm::outs() << fmt::format("\nSee also: {}\n", fmt::join(others, ", "));
  return llvm::Error::success();
}

std::string without_spaces(std::string text) {
  std::erase_if(text, llvm::isSpace);
  return text;
}

// Why the rule's example fails, or empty. With no "after", the rule must raise its diagnostic.
llvm::Expected<std::string> try_example(const Rule& rule, const TranslationSetup& setup) {
  auto translation = translate_example(rule.example_before, setup);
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
  const auto shows_it = [&](const std::string& text) {
    return without_spaces(text).find(without_spaces(rule.example_after)) != std::string::npos;
  };
  if (shows_it(output)) return "";
  auto derived = translate_example(rule.example_before, setup, true);
  if (!derived) return derived.takeError();
  std::string tuned;
  if (const std::optional<DerivedUnit>& unit = derived->tree.units.front().derived)
    for (const llvm::StringRef line : llvm::split(unit->text, '\n'))
      if (!line.starts_with("#line")) tuned += line.str() + '\n';
  if (shows_it(tuned)) return "";
  return "its example does not give the \"after\" text, but:\n" + output +
         (tuned.empty() ? "" : "from which this is derived:\n" + tuned);
}

llvm::Expected<int> check(const fs::path& file, const Options& options,
                          const TranslationSetup& setup) {
  std::vector<fs::path> user_files = options.rule_files;
  if (llvm::none_of(setup.rules.pack().layers, [&](const PackLayer& layer) {
        return llvm::is_contained(layer.rule_files, real_path(file));
      }))
    user_files.push_back(file);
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
  if (words.size() >= 2 && words[0] == "explain") {
    for (const std::string& word : llvm::drop_begin(words)) {
      if (&word != &words[1]) llvm::outs() << '\n';
      if (llvm::Error error = explain(word, setup)) return error;
    }
  } else if (words.size() == 1 && words[0] == "list") {
    list(setup.rules);
  } else if (words.size() == 1 && words[0] == "reference") {
    print_reference(setup.rules);
  } else {
    return fail("usage", "'rules' takes 'list', 'explain ID', 'reference' or 'check FILE'");
  }
  return done;
}

}  // namespace kernport
