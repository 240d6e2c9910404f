#include "cli/commands.h"

#include <llvm/ADT/STLExtras.h>

#include "build/toolchain.h"
#include "pipeline/translate.h"
#include "project/runtime_data.h"

namespace kernport {
namespace {

void print_diagnostics(const Translation& translation, Severity least) {
  for (const Diagnostic& diagnostic : translation.diagnostics)
    if (diagnostic.severity >= least || diagnostic.id == "input.unsure-flags")
      print(diagnostic, llvm::errs());
}

void suggest_build(const Translation& translation, const ProjectOptions& options) {
  if (options.build_dirs.empty() && options.build_commands.empty() &&
      llvm::any_of(translation.diagnostics, [](const Diagnostic& one) {
        return one.severity == Severity::error && one.message.ends_with("' file not found");
      }))
    print(diagnose(
              {}, Severity::note, "input.unsure-flags",
              "name a missing header's folder with -I, or the project's build with --build or -p"),
          llvm::errs());
}

// Calls that are kept must parse, so their headers are NVIDIA's. All others are still ours.
llvm::Error use_toolkit_headers(const Resources& resources, Flags& flags) {
  auto tools = Toolchain::find(resources.runtime, "cuda");
  if (!tools)
    return llvm::joinErrors(
        tools.takeError(),
        fail("usage", "'--keep-cuda-only' reads the headers of the CUDA toolkit"));
  flags.parser_only.push_back("-idirafter" + (tools->gpu_root() / "include").native());
  flags.parser_only.emplace_back("-DKERNPORT_TOOLKIT_HEADERS");
  return llvm::Error::success();
}

bool builds_alike(const TranslatedTree& a, const TranslatedTree& b) {
  const auto derived = [](const TranslatedUnit& unit) {
    return unit.derived ? unit.derived->text : "";
  };
  return llvm::equal(a.files, b.files,
                     [](auto& one, auto& other) { return one.after == other.after; }) &&
         llvm::equal(a.units, b.units,
                     [&](auto& one, auto& other) { return derived(one) == derived(other); });
}

// The build has failed. Tries again if the check withdraws a rewrite, and gives its errors if it
// finds any. The last try is with no derived text, so that errors are those of the owned text.
llvm::Expected<int> run_after_check(llvm::Error failure, const TranslatedTree& failed,
                                    Options options, const TranslationSetup& setup) {
  options.translate.checks_output = true;
  auto checked = translate(options.translate, setup);
  if (!checked) return llvm::joinErrors(std::move(failure), checked.takeError());
  if (!builds_alike(failed, checked->tree)) {
    llvm::consumeError(std::move(failure));
    print_diagnostics(*checked, Severity::error);
    if (checked->has_errors()) return cannot_run;
    failure = run_program(checked->tree, options, setup.resources);
    if (!failure) return done;
  }
  TranslatedTree owned = checked->tree;
  for (TranslatedUnit& unit : owned.units) unit.derived.reset();
  if (builds_alike(owned, checked->tree)) return failure;
  const std::string output = llvm::toString(std::move(failure));
  const llvm::StringRef cause =
      llvm::StringRef(output).split('\n').second.split("error: ").second.split('\n').first;
  TranslatedTree scalar = checked->tree;
  for (TranslatedUnit& unit : scalar.units)
    unit.job.flags.macros.emplace_back("-DKP_NO_VECTOR_FORMS");
  if ((output.find("gang::") != std::string::npos ||
       output.find("backend/gang/") != std::string::npos) &&
      !llvm::errorToBool(build_to_run(scalar, options, setup.resources, "").takeError())) {
    print(
        diagnose({}, Severity::warning, "derive.failed",
                 fmt::format(
                     "the compiler refuses a vector form ({}), so kernels run in their other forms",
                     cause)),
        llvm::errs());
    if (llvm::Error error = run_program(scalar, options, setup.resources)) return error;
    return done;
  }
  // A back end that offloads has nothing but derived text.
  if (model_of(options.backend) != Model::cpu)
    return fail("build.failed", "{}",
                llvm::StringRef(output).split("error: ").second.rsplit(" [build.failed]").first);
  if (llvm::Error error =
          build_to_run(owned, options, setup.resources, options.checks ? "check" : "").takeError())
    return error;
  print(diagnose(
            {}, Severity::warning, "derive.failed",
            fmt::format(
                "the compiler refuses the derived text ({}), so kernels run slowly, as fibers, and "
                "what C++ leaves undefined or racy may not have NVIDIA's results",
                cause)),
        llvm::errs());
  if (llvm::Error error = run_program(owned, options, setup.resources)) return error;
  return done;
}

llvm::Expected<int> translating_command(Options options, const TranslationSetup& setup) {
  const std::string& command = options.command;
  if (options.operands.empty()) return fail("usage", "'{}' needs input files or a folder", command);
  if (command == "translate" && options.in_place == !options.output.empty())
    return fail("usage", "'translate' needs either -o DIR or --in-place");
  if (const Pack& pack = setup.rules.pack(); !pack.uses_runtime) {
    if (command == "run" || command == "verify")
      return fail("usage", "'{}' cannot build for the target '{}'; use 'translate', and build that",
                  command, pack.name);
    if (options.runtime == "package")
      return fail("usage", "the target '{}' uses no runtime package", pack.name);
  }
  if (!options.output.empty() && llvm::none_of(options.operands, [&](const std::string& input) {
        return is_within(real_path(input), real_path(options.output));
      }))
    options.translate.project.skipped_folder = real_path(options.output);
  if (llvm::errs().is_displayed() && llvm::errs().has_colors())
    options.translate.progress = &llvm::errs();

  if (options.switches.keeps_cuda_only)
    if (llvm::Error error = use_toolkit_headers(setup.resources, options.translate.project.flags))
      return error;
  options.translate.derives = command != "diff" && (command != "run" || model_of(options.backend));
  if (command == "run") options.translate.backend = options.backend;
  options.translate.is_for_checker = options.checks;
  options.translate.project.is_to_run = command == "run" || command == "verify";
  options.translate.tries_arms = !options.translate.project.is_to_run;
  if (command == "verify") return verify_command(options, setup);
  options.translate.lists_uses = command == "report";
  // The compiler is the check, and the output is parsed only to learn why it failed.
  options.translate.checks_output = command != "run";
  options.translate.is_preview = command == "diff" || command == "report";
  auto translation = translate(options.translate, setup);
  if (!translation) return translation.takeError();
  if (command != "report" || !translation->parsed)
    print_diagnostics(*translation, command == "run" ? Severity::error : Severity::warning);
  suggest_build(*translation, options.translate.project);
  if (command == "report")
    if (llvm::Error error = report_command(*translation, options, setup)) return error;
  if (command == "run" && translation->has_errors()) return cannot_run;
  const TranslatedTree& tree = translation->tree;
  if (tree.units.empty()) return bad_input;

  if (command == "run") {
    if (llvm::Error error = run_program(tree, options, setup.resources))
      return run_after_check(std::move(error), tree, options, setup);
  } else if (command == "translate") {
    auto status = translate_command(tree, options, setup);
    if (!status || (*status != done && translation->parsed)) return status;
  } else if (command == "diff") {
    if (llvm::Error error = diff_command(tree, options, setup)) return error;
  }
  if (!translation->parsed) return bad_input;
  return translation->has_errors() ? has_markers : done;
}

llvm::Expected<int> dispatch(const Options& options, const Resources& resources) {
  const std::string& command = options.command;
  if (command == "help" || command == "--version") {
    llvm::outs() << (command == "help" ? usage() : "kernport " KERNPORT_VERSION "\n");
    return done;
  }
  if (!llvm::is_contained({"translate", "diff", "run", "verify", "report", "rules", "derive"},
                          llvm::StringRef(command)))
    return fail("usage", "unknown command '{}'; try 'kernport --help'", command);
  auto rules = RuleSet::load(resources.rules, options.target, options.rule_files, options.switches);
  if (!rules) return rules.takeError();
  try {
    if (command == "derive") return derive_command(options, resources);
    return command == "rules" ? rules_command(options, {resources, *rules})
                              : translating_command(options, {resources, *rules});
  } catch (const fs::filesystem_error& error) {
    return fail("output.unwritable", "'{}': {}", error.path1().native(), error.code().message());
  }
}

int report_failure(llvm::Error error, int status) {
  llvm::logAllUnhandledErrors(
      llvm::handleErrors(std::move(error), [](const Failure& f) { f.log(llvm::errs()); }),
      llvm::errs(), "kernport: error: ");
  return status;
}

}  // namespace

int run_command_line(std::vector<std::string> arguments, const Resources& resources) {
  auto options = parse_options(std::move(arguments));
  if (!options) return report_failure(options.takeError(), bad_input);
  auto status = dispatch(*options, resources);
  const bool runs = options->command == "run" || options->command == "verify";
  if (!status) return report_failure(status.takeError(), runs ? cannot_run : bad_input);
  llvm::outs().flush();
  if (const std::error_code error = llvm::outs().error()) {
    llvm::outs().clear_error();
    return report_failure(fail("output.unwritable", "cannot print: {}", error.message()),
                          bad_input);
  }
  return *status;
}

}  // namespace kernport
