#include "derive/vector_section.h"

#include <llvm/ADT/StringExtras.h>

#include "analysis/kernels/items.h"
#include "derive/derived_text.h"
#include "derive/functors.h"
#include "parse/dormant_code.h"

namespace kernport {
namespace {

using vectorise::CodeLines;
using vectorise::LineRange;

std::string spell_part(const RuleSet& rules, llvm::StringRef name, const Bindings& bindings = {}) {
  Findings unused;
  return literal_of(Rewriter(rules, unused).spell({vector_rule, name}, bindings));
}

Bindings names_for(const vectorise::VectorForm& form, size_t number) {
  llvm::SmallVector<std::string> parameters;
  for (size_t at = 0; at < form.closure.lambdas.size(); ++at)
    parameters.push_back(lambda_parameter(at));
  return {{"number", std::to_string(number)},
          {"usual", std::string(form.serves_usual_launches ? "Usual" : "")},
          {"type", form.closure.type},
          {"parameters", "class " + llvm::join(parameters, ", class ")},
          {"lambdas", llvm::join(parameters, ", ")},
          {"names", llvm::join(form.closure.lambdas, ", ")}};
}

class SectionWriter {
 public:
  SectionWriter(const std::string& text, const vectorise::VectorForms& forms, const RuleSet& rules)
      : file_({}, text, text), forms_(forms), rules_(rules) {}

  std::string write(llvm::ArrayRef<std::string> macros) {
    CodeLines section;
    for (const auto [number, form] : llvm::enumerate(forms_.forms))
      if (form.lanes != 0) add_form(form, number, section);
    if (section.text.empty()) return file_.text();
    CodeLines all;
    const unsigned line = section.origins.front();
    add(spell_part(rules_, "start"), line, all);
    // The names of the runtime and of the forms are ordinary words.
    std::set<std::string> names(macros.begin(), macros.end());
    for (const Directive& directive : file_.directives())
      if (is_definition(directive)) names.insert(directive.operands[0].name.str());
    for (const llvm::StringRef name : names)
      if (!name.starts_with("_") && !name.starts_with("KP_") && name != "NDEBUG")
        all.add("#undef " + name.str(), line);
    add(spell_part(rules_, "include"), line, all);
    add(spell_part(rules_, "no-warnings"), line, all);
    all.add(section);
    all.add("#endif", line);
    return marked_text() + with_owned_lines(all);
  }

 private:
  static void add(llvm::StringRef text, unsigned origin, CodeLines& lines) {
    for (const llvm::StringRef line : llvm::split(text, '\n')) lines.add(line, origin);
  }

  std::string with_owned_lines(const CodeLines& lines) const {
    std::string text;
    llvm::StringRef line, rest = lines.text;
    for (const unsigned origin : lines.origins) {
      std::tie(line, rest) = rest.split('\n');
      const auto& [file, number] = forms_.presumed[origin];
      if (!line.starts_with("#"))
        text += fmt::format("#line {} {}\n", number,
                            file.starts_with(std::string_view(vectorise::file_macro_start))
                                ? file
                                : string_literal(file));
      text += line.str() + '\n';
    }
    return text;
  }

  std::string marker_of(const Conditional& chain) const {
    return spell_part(rules_, "other-arm",
                      {{"line", std::to_string(file_.line(chain.lines.begin))}});
  }

  // A chain of includes and pragmas does not, nor one in a function that the kernel never calls.
  bool may_matter(const Conditional& chain, const vectorise::VectorForm& form) const {
    const auto tokens = file_.tokens_in(chain.lines);
    if (llvm::any_of(tokens, [&](const Token& token) {
          return token.directive >= 0 &&
                 (changes_macros(file_.directives()[token.directive]) || token.name == "pack");
        }))
      return true;
    const unsigned first = file_.line(chain.lines.begin), last = file_.line(chain.lines.end - 1);
    const auto holds_it = [&](LineRange lines) { return lines.first < first && last < lines.last; };
    return llvm::any_of(tokens, [](const Token& token) { return token.directive < 0; }) &&
           (llvm::any_of(form.reached, holds_it) || llvm::none_of(forms_.functions, holds_it));
  }

  void add_form(const vectorise::VectorForm& form, size_t number, CodeLines& section) {
    std::vector<std::string> conditions;
    for (const Conditional& chain : file_.conditionals())
      if (may_matter(chain, form)) {
        marked_.insert(&chain);
        conditions.push_back(fmt::format("!defined({})", marker_of(chain)));
      }
    if (form.assertions)
      conditions.emplace_back(*form.assertions ? "!defined(NDEBUG)" : "defined(NDEBUG)");
    const unsigned line = form.lines.first;
    if (!conditions.empty()) section.add("#if " + llvm::join(conditions, " && "), line);
    const Bindings names = names_for(form, number);
    add(closure_alias(form, number, rules_), line, section);
    add(spell_part(rules_, "open", names), line, section);
    section.add(form.members);
    add(spell_part(rules_, form.closure.lambdas.empty() ? "close" : "close-with-lambdas", names),
        line, section);
    if (!conditions.empty()) section.add("#endif", line);
  }

  // Each arm that was not read defines its chain's marker.
  std::string marked_text() const {
    std::multimap<unsigned, std::string> added;  // By the start of the line that they go before.
    for (const Conditional* chain : marked_) {
      const std::string mark = "#define " + marker_of(*chain);
      bool has_taken_arm = false;
      for (const Arm& arm : chain->arms)
        if (llvm::any_of(forms_.skipped, [&](auto range) {
              return range.first < arm.body.begin && range.second > arm.body.end;
            }))
          added.emplace(arm.body.begin, mark);
        else
          has_taken_arm = true;
      if (const Arm& last = chain->arms.back(); has_taken_arm && last.directive->name != "else")
        added.emplace(last.body.end, "#else\n" + mark);
    }
    std::string text;
    unsigned done = 0;
    for (const auto& [place, lines] : added)
      text += Span{&file_, std::exchange(done, place), place}.text().str() + lines + '\n';
    return text + file_.text().substr(done);
  }

  const SourceFile file_;
  const vectorise::VectorForms& forms_;
  const RuleSet& rules_;
  std::set<const Conditional*> marked_;
};

}  // namespace

std::string closure_alias(const vectorise::VectorForm& form, size_t number, const RuleSet& rules) {
  return spell_part(rules, form.closure.lambdas.empty() ? "closure" : "closure-with-lambdas",
                    names_for(form, number));
}

std::string with_lambda_names(std::string text, llvm::ArrayRef<LambdaEdit> edits,
                              const RuleSet& rules) {
  std::map<unsigned, std::string> insertions;
  for (const auto [number, edit] : llvm::enumerate(edits)) {
    std::string arguments = std::to_string(number);
    for (const TemplateParameter& one : edit.context)
      arguments += ", " +
                   spell_part(rules, one.is_type ? "type-argument" : "value-argument",
                              {{"name", one.name}}) +
                   (one.is_pack ? "..." : "");
    insertions[edit.start] = spell_part(rules, "lambda-name", {{"arguments", arguments}});
    insertions[edit.captures_end] = edit.captures;
  }
  for (const auto& [offset, insertion] : llvm::reverse(insertions)) text.insert(offset, insertion);
  return text;
}

std::string with_vector_forms(const std::string& text, const vectorise::VectorForms& forms,
                              llvm::ArrayRef<std::string> macros, const RuleSet& rules) {
  return SectionWriter(text, forms, rules).write(macros);
}

}  // namespace kernport
