#include "pipeline/offload.h"

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

#include "analysis/core/owned_text.h"
#include "derive/offload/offload.h"
#include "derive/vector_section.h"
#include "edit/composer.h"

namespace kernport {
namespace {

std::string offload_line(const RuleSet& rules, llvm::StringRef name) {
  return rules.template_of(offload_rule, name) + '\n';
}

// Its number differs from that of any other unit of a program, and is the same in each checkout.
std::string unit_line(const CompileJob& job, const DerivedUnit& unit, const RuleSet& rules) {
  const std::string identity = (job.file.parent_path().filename() / job.file.filename()).native() +
                               unit.text + llvm::join(unit.outside_macros, "\n");
  return fmt::format("{} {}\n", llvm::StringRef(offload_line(rules, "unit")).rtrim(),
                     llvm::xxh3_64bits(identity) >> 1);
}

// The start of the line after the first #include of the runtime's, which follows the macros that
// the unit defines for system headers. It is 0 if there is none before `limit`.
unsigned place_for_include(const SourceFile& file, unsigned limit) {
  for (const Directive& directive : file.directives()) {
    if (directive.span.end > limit) break;
    if (includes_runtime(directive) &&
        llvm::none_of(file.conditionals(), [&](const Conditional& chain) {
          return chain.lines.contains(directive.span);
        }))
      return file.next_line_start(directive.span.end);
  }
  return 0;
}

// Their tables are static members. The runtime's header stays outside, since it has thread-local
// data.
void enclose_vector_forms(std::string& text, const RuleSet& rules) {
  const std::string& start = rules.template_of(vector_rule, "start");
  const size_t place = text.rfind('\n' + start);
  if (place == std::string::npos) return;
  text.insert(place,
              fmt::format("\n{}\n{}\n#endif\n{}", start, rules.template_of(vector_rule, "include"),
                          offload_line(rules, "begin-device")));
  text += offload_line(rules, "end-device");
}

}  // namespace

std::optional<std::string> offloading_text(CompileJob job, Texts texts, const DerivedUnit& unit,
                                           const TranslationSetup& setup, Model model) {
  llvm::append_range(job.flags.macros, file_macro_options(unit));
  SourceStore store({{job.file, unit.text}},
                    [&](const std::string& path) { return path != job.file; });
  const SourceFile* file = store.load(job.file);
  texts[job.file] = file->text();
  std::optional<std::string> text;
  parse_owned(job, setup.resources, texts, store, [&](const ParsedUnit& parsed) {
    const UnitIndex index = index_unit(parsed);
    read_as_cuda(parsed, index);
    EffectCache effects(parsed);
    Findings findings;
    Rewriter rewriter(setup.rules, findings);
    wrap_shared_variables(parsed, index, rewriter);
    const Sides sides(parsed, index, effects);
    const std::string ending = declare_device_variables(parsed, index, sides, model, rewriter);
    std::string lines = offload_line(setup.rules, "include");
    if (model == Model::sycl) lines += move_static_locals(parsed, index, sides, rewriter);
    mark_device_functions(parsed, index, model, rewriter);
    const unsigned place = place_for_include(
        *file, findings.edits.empty() ? file->whole().end : findings.edits.begin()->span.begin);
    if (model == Model::openmp) shield_host_openmp(*file, rewriter);

    if (replaces_global_names(index)) lines += offload_line(setup.rules, "no-vector-forms");
    const Composition composition = compose(findings, {});
    if (!composition.conflicts.empty()) return;
    text = findings.edits.empty() ? unit.text : composition.texts.at(file);
    const clang::SourceManager& sources = parsed.ast.getSourceManager();
    lines += fmt::format(
        "#line {}\n",
        sources.getPresumedLoc(sources.getComposedLoc(sources.getMainFileID(), place)).getLine());
    size_t offset = 0;
    for (unsigned line = 1; line < file->line(place); ++line) offset = text->find('\n', offset) + 1;
    text->insert(offset, lines);
    enclose_vector_forms(*text, setup.rules);
    *text += ending;
    if (model == Model::sycl) *text += convergence_checks(parsed, index, effects, rewriter);
    text->insert(0, unit_line(job, unit, setup.rules) +
                        (model == Model::openmp ? offload_line(setup.rules, "host-openmp") : ""));
  });
  return text;
}

std::string refusal_guards(const DerivedUnit& unit, const RuleSet& rules) {
  static constexpr std::array conditions = {"stop-always", "stop-on-stdpar", "stop-on-gpu",
                                            "stop-in-one-unit"};
  std::string text;
  for (const DerivedUnit::Refusal& refusal : unit.refusals) {
    const auto file =
        llvm::find_if(unit.files, [&](auto& one) { return one.path == refusal.place.file; });
    text += fmt::format("#if {}#line {} {}\n#error {}\n#endif\n",
                        offload_line(rules, conditions.at(static_cast<size_t>(refusal.stopped))),
                        refusal.place.line, file_macro(file - unit.files.begin()),
                        string_literal("kernport: " + refusal.message));
  }
  return text;
}

}  // namespace kernport
