#include "pipeline/vectorise.h"

#include "derive/vector_section.h"
#include "parse/output_parser.h"
#include "project/switches.h"

namespace kernport {
namespace {

vectorise::VectorForms make_forms(const CompileJob& job, const Texts& texts,
                                  const TranslationSetup& setup) {
  return vectorise::make_vector_forms(job, setup.resources, texts,
                                      !setup.rules.is_disabled("derive.vector-cost"));
}

// A printed name may be ambiguous, hidden or private.
void withdraw_unnamed(const CompileJob& job, Texts texts, std::string text,
                      const TranslationSetup& setup, std::vector<vectorise::VectorForm>& forms) {
  if (llvm::none_of(forms, [](auto& form) { return form.lanes != 0; })) return;
  const size_t lines = llvm::count(text, '\n');
  for (const auto [number, form] : llvm::enumerate(forms))
    text += (form.lanes == 0 ? "" : closure_alias(form, number, setup.rules)) + '\n';
  texts[job.file] = text;
  for (const OutputError& error : parse_output(job, setup.resources, texts, Bodies::skipped))
    for (const OutputError::Place& place : error.places)
      if (place.file == job.file && place.line > lines && place.line <= lines + forms.size()) {
        forms[place.line - lines - 1].lanes = 0;
        forms[place.line - lines - 1].reason = "its type cannot be named: " + error.message;
      }
}

// A stored text serves builds with and without NDEBUG.
void add_other_assertions(CompileJob job, const Texts& texts, const TranslationSetup& setup,
                          std::vector<vectorise::VectorForm>& forms) {
  const auto asserting =
      llvm::find_if(forms, [](auto& form) { return form.assertions.has_value(); });
  if (asserting == forms.end()) return;
  const bool had_assertions = *asserting->assertions;
  job.flags.macros.emplace_back(had_assertions ? "-DNDEBUG" : "-UNDEBUG");
  for (vectorise::VectorForm& form : make_forms(job, texts, setup).forms)
    if (form.assertions == !had_assertions) forms.push_back(std::move(form));
}

void note_lanes(const vectorise::VectorForms& found, unsigned line, DerivedKernel& kernel) {
  for (const vectorise::VectorForm& form : found.forms) {
    if (form.functor != kernel.functor || line < found.presumed[form.lines.first].second ||
        found.presumed[form.lines.last].second < line || !kernel.why_no_lanes.empty())
      continue;
    kernel.lanes = kernel.lanes == 0 ? form.lanes : std::min(kernel.lanes, form.lanes);
    kernel.why_no_lanes = form.reason;
  }
}

}  // namespace

std::string vectorise_text(CompileJob job, Texts texts, std::string text,
                           const TranslationSetup& setup, const DeriveOptions& options,
                           llvm::ArrayRef<unsigned> presumed_lines, DerivedUnit& unit) {
  if (is_switched_off("KP_VECTOR_FORMS")) return text;
  llvm::append_range(job.flags.macros, file_macro_options(unit));
  texts[job.file] = text;
  vectorise::VectorForms found = make_forms(job, texts, setup);
  if (!found.lambda_edits.empty()) {
    const std::string edited = with_lambda_names(text, found.lambda_edits, setup.rules);
    texts[job.file] = edited;
    if (vectorise::VectorForms more = make_forms(job, texts, setup); !more.forms.empty())
      std::tie(found, text) = std::pair(std::move(more), edited);
    texts[job.file] = text;
  }
  if (options.checks) add_other_assertions(job, texts, setup, found.forms);
  withdraw_unnamed(job, texts, text, setup, found.forms);
  std::vector<std::string> macros;
  macros.reserve(job.flags.macros.size());
  for (const llvm::StringRef option : job.flags.macros)
    macros.push_back(
        option.drop_front(2).take_until([](char c) { return c == '=' || c == '('; }).str());
  for (auto [line, kernel] : llvm::zip(presumed_lines, unit.kernels))
    note_lanes(found, line, kernel);
  return with_vector_forms(text, found, macros, setup.rules);
}

}  // namespace kernport
