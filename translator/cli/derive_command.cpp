// `kernport derive`: the derived text of a tree, or for a build that of one unit.
#include <llvm/Support/ThreadPool.h>

#include "cli/commands.h"
#include "output/derived_store.h"
#include "parse/output_parser.h"
#include "pipeline/derive.h"
#include "project/runtime_data.h"

namespace kernport {
namespace {

// Gives the compiler's first error, since there is no derived text without an owned one that
// builds.
void report_errors(const CompileJob& job, const DerivedUnit& unit, const Resources& resources) {
  SourceStore store;
  Texts texts;
  for (const DerivedUnit::File& file : unit.files)
    if (const SourceFile* source = store.load(file.path)) texts[file.path] = source->text();
  const std::vector<OutputError> errors = parse_output(job, resources, texts);
  Diagnostic diagnostic = diagnose(
      {}, Severity::error, "derive.failed",
      fmt::format("'{}' does not compile, so it has no derived text{}", display_path(job.file),
                  errors.empty() ? "" : ": " + errors.front().message));
  if (!errors.empty() && !errors.front().places.empty()) {
    const OutputError::Place& place = errors.front().places.front();
    diagnostic.file = place.file;
    diagnostic.line = place.line;
    diagnostic.column = 1;
  }
  print(diagnostic, llvm::errs());
}

DeriveOptions derive_options(const Options& options, const DerivedStore& store) {
  return {.thread_form_only = store.thread_form_only, .model = *model_of(options.backend)};
}

// Whether there was any.
bool report_refusals(const DerivedUnit& unit, const std::string& backend) {
  const auto stopping =
      llvm::make_filter_range(unit.refusals, [&](auto& refusal) { return refusal.stops(backend); });
  for (const DerivedUnit::Refusal& refusal : stopping)
    print({refusal.place.file, refusal.place.line, 1, Severity::error, "derive.unsupported",
           refusal.message},
          llvm::errs());
  return !stopping.empty();
}

// The words after `--` are a host compiler's options.
llvm::Expected<int> derive_for_build(const fs::path& source, const Options& options,
                                     const DerivedStore& store, const TranslationSetup& setup) {
  auto parsed = parse_flags(options.program_arguments, real_path("."), Syntax::host);
  if (!parsed) return parsed.takeError();
  CompileJob job{source, Language::cuda, options.translate.project.flags};
  job.flags.append(parsed->flags);
  const DerivedUnit unit = derive_unit(job, {}, setup, derive_options(options, store));
  if (unit.has_errors) {
    report_errors(job, unit, setup.resources);
    return bad_input;
  }
  if (llvm::Error error = write_file(options.output, text_to_store(unit, source))) return error;
  return done;
}

// A file with kernels that the store does not know is a unit, unless a known one reads it.
llvm::Expected<std::vector<CompileJob>> find_new_units(const fs::path& root, const Options& options,
                                                       const DerivedStore& store,
                                                       const Resources& resources) {
  ProjectOptions wanted = options.translate.project;
  wanted.inputs = {root};
  wanted.excluded.emplace_back("kp_runtime");
  auto project = find_project(wanted, resources);
  if (!project) return project.takeError();
  std::erase_if(project->jobs, [&](const CompileJob& job) {
    return store.units.contains(job.file.lexically_relative(root)) ||
           !is_written_for_runtime(llvm::expectedToOptional(read_file(job.file)).value_or(""));
  });
  return std::move(project->jobs);
}

llvm::Expected<int> refresh_store(const fs::path& root, const Options& options, DerivedStore store,
                                  const TranslationSetup& setup) {
  std::erase_if(store.units, [&](const auto& unit) { return !fs::exists(root / unit.first); });
  auto added = find_new_units(root, options, store, setup.resources);
  if (!added) return added.takeError();
  for (Flags& flags : llvm::make_second_range(store.units))
    flags.append(options.translate.project.flags);
  for (const CompileJob& job : *added) store.units[job.file.lexically_relative(root)] = job.flags;
  if (store.units.empty())
    return fail("input.empty", "'{}' has no kernel unit", display_path(root));

  std::map<fs::path, DerivedUnit> units;
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(options.translate.jobs));
  for (const auto& [path, flags] : store.units)
    pool.async([&, &unit = units[path], job = CompileJob{root / path, Language::cuda, flags}] {
      unit = derive_unit(job, {}, setup, derive_options(options, store));
    });
  pool.wait();

  std::set<fs::path> included;
  for (const DerivedUnit& unit : llvm::make_second_range(units))
    for (const DerivedUnit::File& file : llvm::drop_begin(unit.files, !unit.files.empty()))
      included.insert(file.path);
  std::map<fs::path, const DerivedUnit*> texts;
  int status = done;
  for (const auto& [path, unit] : units) {
    if (included.contains(root / path) &&
        llvm::is_contained(llvm::map_range(*added, std::mem_fn(&CompileJob::file)), root / path))
      continue;
    texts[path] = &unit;
    if (report_refusals(unit, options.backend) && status == done) status = has_markers;
    if (!unit.has_errors) continue;
    report_errors({root / path, Language::cuda, store.units.at(path)}, unit, setup.resources);
    status = bad_input;
  }
  if (llvm::Error error = write_derived_store(store, texts, root, root, *model_of(options.backend)))
    return error;
  return status;
}

}  // namespace

llvm::Expected<int> derive_command(const Options& options, const Resources& resources) {
  const bool is_for_build = !options.output.empty();
  const fs::path input =
      options.operands.size() == 1 ? real_path(options.operands.front()) : fs::path();
  if (is_for_build ? !fs::is_regular_file(input) : !fs::is_directory(input))
    return fail("usage", "'derive' needs one folder, or one file and -o");
  if (!model_of(options.backend)) {
    llvm::outs() << fmt::format("the {} back end compiles the owned text, so nothing is derived\n",
                                options.backend);
    return done;
  }
  const fs::path root = is_for_build ? root_of_store(input.parent_path()) : input;
  auto store = root.empty() ? DerivedStore() : read_derived_store(root);
  if (!store) return store.takeError();
  if (options.names_form) store->thread_form_only = options.translate.thread_form_only;
  for (const std::string& id : options.switches.disabled)
    if (!llvm::is_contained(store->disabled, id)) store->disabled.push_back(id);
  auto rules =
      RuleSet::load(resources.rules, options.target, options.rule_files, {store->disabled});
  if (!rules) return rules.takeError();
  const TranslationSetup setup{resources, *rules};
  return is_for_build ? derive_for_build(input, options, *store, setup)
                      : refresh_store(root, options, std::move(*store), setup);
}

}  // namespace kernport
