#include "pipeline/derive.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/SHA256.h>

#include "derive/functors.h"
#include "derive/lowering.h"
#include "derive/vector_section.h"
#include "edit/composer.h"
#include "parse/output_parser.h"
#include "pipeline/offload.h"
#include "pipeline/vectorise.h"

namespace kernport {
namespace {

// The last of them takes out all that are left.
constexpr int most_withdrawals = 4;
// Each is another parse. Few units need any.
constexpr int most_simplifications = 8;

class UnitDeriver {
 public:
  UnitDeriver(const CompileJob& job, Texts texts, const TranslationSetup& setup,
              const FlatUnit& flat)
      : job_(job),
        texts_(std::move(texts)),
        setup_(setup),
        flat_(flat),
        flat_file_({}, flat.text, flat.text) {}

  void derive(const DeriveOptions& options, DerivedUnit& result) {
    options_.thread_form_only =
        options.thread_form_only || setup_.rules.is_disabled("block.regions");
    options_.model = options.model;
    options_.simplifying_round = 1;
    options_.finds_exchanges = !options.is_for_checker && !setup_.rules.is_disabled(in_step_rule);
    if (!plan_lowered() || !plan_in_step(result) || !plan_simplified()) return;
    result.has_errors = flat_.has_errors || derivation_->has_errors;
    for (int count = 1; !result.has_errors && options.checks && count <= most_withdrawals &&
                        withdraw_failures(count == most_withdrawals);
         ++count)
      if (!plan()) return;
    for (const DerivedFunctor& functor : derivation_->functors)
      result.kernels.push_back(describe(functor));
    for (const unsigned line : derivation_->unguarded_lines)
      result.unguarded.emplace_back(owned_place(line), options_.plain_lines.at(line));
    if (result.has_errors) return;
    for (const Obstacle& obstacle : derivation_->obstacles) {
      DerivedUnit::Refusal& refusal = result.refusals.emplace_back(
          owned_place(file_->line(obstacle.where.begin)), obstacle.stopped, obstacle.message);
      // The reason against a block form names a line of our own text.
      const auto [start, reason] = llvm::StringRef(obstacle.message).split(": ");
      if (const DerivedKernel cause =
              describe({.position = obstacle.where, .reason = reason.str()});
          cause.cause.line != 0)
        std::tie(refusal.place, refusal.message) =
            std::pair(cause.cause, fmt::format("{}: {}", start, cause.reason));
    }
    if (composition_.texts.contains(file_))
      result.text =
          with_lines_and_guards(composition_.texts.at(file_), flat_lines_of(composition_), flat_) +
          ending();
    else if (options.model != Model::cpu || !result.refusals.empty())
      result.text = with_lines_and_guards(lowered_.text, flat_lines_, flat_);
    if (!composition_.texts.contains(file_) || result.kernels.empty() || options.thread_form_only ||
        options.is_for_checker || options.model == Model::sycl ||
        setup_.rules.is_disabled(vector_rule))
      return;
    llvm::SmallVector<unsigned> lines;
    for (const DerivedFunctor& functor : derivation_->functors)
      lines.push_back(
          flat_.lines.at(flat_line(file_->line(functor.position.begin)) - 1).presumed_number);
    result.text = vectorise_text(job_, texts_, result.text, setup_, options, lines, result);
  }

 private:
  bool plan() {
    derivation_.reset();
    store_.emplace(std::map<std::string, std::string>{{job_.file, lowered_.text}},
                   [this](const std::string& path) { return path != job_.file; });
    file_ = store_->load(job_.file);
    texts_[job_.file] = file_->text();
    const auto loops = llvm::make_first_range(lowered_.loops);
    options_.lowered_loops = {loops.begin(), loops.end()};
    parse_owned(job_, setup_.resources, texts_, *store_, [&](const ParsedUnit& unit) {
      derivation_ = derive_functors(unit, setup_.rules, options_);
    });
    if (derivation_) composition_ = compose(derivation_->findings, {});
    return derivation_.has_value();
  }

  // Lowering goes by the tokens alone, so it is taken back where the parser shows it to be wrong.
  bool plan_lowered() {
    std::set<unsigned> kept;
    for (;;) {
      lowered_ = lower_idioms(flat_file_, kept);
      if (!plan()) return false;
      if (derivation_->false_loops.empty()) break;
      for (const unsigned loop : derivation_->false_loops) kept.insert(lowered_.loops.at(loop));
    }
    if (!derivation_->has_errors || flat_.has_errors || lowered_.text == flat_.text) return true;
    lowered_ = {flat_.text};
    return plan();
  }

  std::vector<unsigned> flat_lines_of(const Composition& composition) const {
    std::vector<unsigned> lines = composition.source_lines.at(file_);
    for (unsigned& line : lines) line = flat_line(line);
    return lines;
  }

  unsigned flat_line(unsigned line) const {
    return flat_lines_.empty() ? line : flat_lines_[std::min<size_t>(line, flat_lines_.size()) - 1];
  }

  bool plan_in_step(DerivedUnit& result) {
    options_.finds_exchanges = false;
    const auto place_of = [&](Span span) { return owned_place(file_->line(span.begin)); };
    for (const InStepStore& one : derivation_->in_step_stores)
      result.in_step.push_back({place_of(one.store), place_of(one.other), one.is_store_first});
    if (derivation_->in_step.edits.empty()) return true;
    const Composition stepped = compose(derivation_->in_step, {});
    flat_lines_ = flat_lines_of(stepped);
    lowered_ = {stepped.texts.at(file_)};
    return plan();
  }

  // The text is that of the round which gave the most block forms, and left the fewest calls
  // unseen.
  bool plan_simplified() {
    const auto count = [&] {
      return std::pair(
          llvm::count_if(derivation_->functors, std::mem_fn(&DerivedFunctor::in_block_form)),
          llvm::count_if(derivation_->functors, std::mem_fn(&DerivedFunctor::sees_all_calls)));
    };
    auto best = std::tuple(count(), lowered_, flat_lines_);
    while (!derivation_->has_errors && !derivation_->simplification.edits.empty()) {
      const Composition simpler = compose(derivation_->simplification, {});
      if (!simpler.conflicts.empty()) break;
      flat_lines_ = flat_lines_of(simpler);
      lowered_ = {simpler.texts.at(file_)};
      options_.simplifying_round =
          options_.simplifying_round == most_simplifications ? 0 : options_.simplifying_round + 1;
      if (!plan()) break;
      if (!derivation_->has_errors && count() > std::get<0>(best))
        best = {count(), lowered_, flat_lines_};
    }
    options_.simplifying_round = 0;
    if (lowered_.text == std::get<1>(best).text) return true;
    std::tie(std::ignore, lowered_, flat_lines_) = best;
    return plan();
  }

  std::string ending() const {
    std::set<std::string> lines;
    for (const DerivedFunctor& functor : derivation_->functors)
      lines.insert(functor.at_end.begin(), functor.at_end.end());
    return lines.empty() ? "" : llvm::join(lines, "\n") + '\n';
  }

  // Whether it took out a block form or, failing that, the other edits of a line. What an error
  // cannot be traced to takes out all block forms.
  bool withdraw_failures(bool takes_all) {
    const auto has_block_form = [](const DerivedFunctor& functor) { return functor.in_block_form; };
    if (!composition_.texts.contains(file_)) return false;
    const std::string text = composition_.texts.at(file_) + ending();
    texts_[job_.file] = text;
    const std::vector<OutputError> errors = parse_output(job_, setup_.resources, texts_);
    const std::vector<unsigned>& lines = composition_.source_lines.at(file_);
    const size_t before = options_.withdrawn.size();
    llvm::SmallVector<llvm::StringRef> text_lines;
    llvm::StringRef(text).split(text_lines, '\n');
    const auto is_to_blame = [&](const DerivedFunctor& functor, const OutputError::Place& place) {
      if (place.file != job_.file) return false;
      if (place.line > lines.size())
        return functor.at_end.contains(text_lines[place.line - 1].str());
      const unsigned line = lines[place.line - 1];
      return llvm::any_of(functor.sources, [&](Span source) {
        return file_->line(source.begin) <= line && line <= file_->line(source.end);
      });
    };
    const auto withdraw = [&](const OutputError& error,
                              llvm::function_ref<bool(const DerivedFunctor&)> is_chosen) {
      for (const DerivedFunctor& functor : derivation_->functors)
        if (functor.in_block_form && is_chosen(functor))
          options_.withdrawn.emplace(functor.position.begin, error.message);
    };
    for (const OutputError& error : errors)
      for (const OutputError::Place& place : error.places)
        withdraw(error, [&](const DerivedFunctor& functor) { return is_to_blame(functor, place); });
    const size_t plain_before = options_.plain_lines.size();
    if (options_.withdrawn.size() == before)
      for (const OutputError& error : errors)
        for (const OutputError::Place& place : error.places)
          if (place.file == job_.file && place.line <= lines.size())
            options_.plain_lines.emplace(lines[place.line - 1], error.message);
    const auto has_withdrawn = [&] {
      return options_.withdrawn.size() != before || options_.plain_lines.size() != plain_before;
    };
    if (!errors.empty() && (takes_all || !has_withdrawn()))
      withdraw(errors.front(), has_block_form);
    return has_withdrawn();
  }

  DerivedKernel::Place owned_place(unsigned number) const {
    const FlatUnit::Line& line = flat_.lines.at(flat_line(number) - 1);
    return {flat_.files[line.file].path, line.number};
  }

  DerivedKernel describe(const DerivedFunctor& functor) const {
    DerivedKernel kernel{functor.name, owned_place(file_->line(functor.position.begin)),
                         functor.in_block_form, functor.reason};
    llvm::StringRef reason = functor.reason;
    if (unsigned line = 0; reason.consume_front("line ") && !reason.consumeInteger(10, line) &&
                           reason.consume_front(": ")) {
      kernel.cause = owned_place(line);
      kernel.reason = reason;
    }
    return kernel;
  }

  const CompileJob& job_;
  Texts texts_;
  const TranslationSetup& setup_;
  const FlatUnit& flat_;
  const SourceFile flat_file_;
  FunctorOptions options_;
  Lowered lowered_;
  std::vector<unsigned> flat_lines_;  // For each line of its text, if that has been simplified.
  std::optional<SourceStore> store_;
  const SourceFile* file_ = nullptr;
  std::optional<Derivation> derivation_;
  Composition composition_;
};

}  // namespace

DerivedUnit derive_unit(CompileJob job, const Texts& texts, const TranslationSetup& setup,
                        const DeriveOptions& options) {
  DerivedUnit result{.has_errors = true};
  std::optional<FlatUnit> flat = flatten(job, setup.resources, texts);
  const auto names = [&](llvm::StringRef word) {
    return flat && llvm::any_of(flat->files, [&](auto& file) {
             return llvm::StringRef(file.text).contains(word);
           });
  };
  // With this macro a parse cannot start from the usual precompiled header.
  if (options.model != Model::cpu && (names("KP_ON_CPU") || names("KP_BACKEND_"))) {
    job.flags.macros.emplace_back(options.model == Model::sycl ? "-DKP_DERIVE_FOR_SYCL"
                                                               : "-DKP_DERIVE_FOR_OPENMP");
    flat = flatten(job, setup.resources, texts);
  }
  if (!flat) return result;
  for (const FlatUnit::File& file : flat->files)
    result.files.push_back(
        {file.path, llvm::toHex(llvm::SHA256::hash(llvm::arrayRefFromStringRef(file.text)), true)});
  result.outside_macros = flat->outside_macros;
  UnitDeriver(job, texts, setup, *flat).derive(options, result);
  if (options.model != Model::cpu && !result.has_errors) {
    const std::optional<std::string> text =
        result.text.empty() ? "" : offloading_text(job, texts, result, setup, options.model);
    result.has_errors = !text;
    result.text = text.value_or("");
  }
  // The text was read for another CPU back end, and such a unit has its own arms for this one.
  if (names("KP_BACKEND_STDPAR"))
    std::erase_if(result.refusals,
                  [](auto& refusal) { return refusal.stopped == Stopped::on_stdpar; });
  if (!result.has_errors) result.text.insert(0, refusal_guards(result, setup.rules));
  return result;
}

}  // namespace kernport
