#include "cli/options.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <functional>

#include "cli/project_file.h"
#include "project/diagnostic.h"
#include "project/runtime_data.h"

namespace kernport {
namespace {

struct Option {
  llvm::StringRef name;
  llvm::StringRef commands;  // Those that take it, or empty for all.
  std::function<void(const std::string&)> take;
  bool has_value = true;
  std::vector<std::string> choices;
};

template <class Value>
auto into(Value& destination) {
  return [&destination](const std::string& value) { destination = value; };
}

auto turns_on(bool& flag) {
  return [&flag](const std::string&) { flag = true; };
}

llvm::Expected<Options> parse_words(std::vector<std::string> arguments) {
  Options options;
  const auto separator = llvm::find(arguments, "--");
  if (separator != arguments.end())
    options.program_arguments.assign(separator + 1, arguments.end());
  arguments.erase(separator, arguments.end());
  if (llvm::is_contained(arguments, "--help") || llvm::is_contained(arguments, "-h"))
    return Options{"help"};
  if (arguments.empty()) return fail("usage", "no command is given; try 'kernport --help'");
  options.command = arguments[0];

  TranslateOptions& translate = options.translate;
  std::string form, jobs = "0", seed = "1";
  std::optional<std::string> tolerance;
  std::vector<std::string> compiler_flags, extra, also;
  const std::vector<Option> table = {
      {"-o", "translate derive", into(options.output)},
      {"--in-place", "translate", turns_on(options.in_place), false},
      {"--force", "translate", turns_on(options.force), false},
      {"--merge", "translate", turns_on(options.merge), false},
      {"--backend", "run verify derive", into(options.backend), true, backend_names()},
      {"--build-only", "run", into(options.executable)},
      {"--check", "run", turns_on(options.checks), false},
      {"--machine-code", "verify", turns_on(options.machine_code), false},
      {"--seed", "verify", into(seed)},
      {"--tolerance", "verify", into(tolerance)},
      {"-v", "run verify", turns_on(options.verbose), false},
      {"--format", "report", into(options.format), true, {"text", "json", "sarif", "html"}},
      {"--stat", "diff", turns_on(options.stat), false},
      {"--show-rules", "diff", turns_on(options.diff.shows_rules), false},
      {"--ignore-indentation", "diff", turns_on(options.diff.ignores_indentation), false},
      {"--disable", "", [&](const std::string& id) { options.switches.disabled.push_back(id); }},
      {"--keep-cuda-only", "", turns_on(options.switches.keeps_cuda_only), false},
      {"--config", "", into(options.project_file)},
      {"--no-config", "", [&](const std::string&) { options.finds_project_file = false; }, false},
      {"--extra-arg", "", [&](const std::string& value) { extra.push_back(value); }},
      {"--rules", "", [&](const std::string& value) { options.rule_files.emplace_back(value); }},
      {"-p", "",
       [&](const std::string& value) { translate.project.build_dirs.emplace_back(value); }},
      {"--build", "",
       [&](const std::string& value) { translate.project.build_commands.push_back(value); }},
      {"--also", "", [&](const std::string& value) { also.push_back(value); }},
      {"--target", "", into(options.target)},
      {"--form", "", into(form), true, {"auto", "thread"}},
      {"--root", "", into(translate.root)},
      {"--exclude", "",
       [&](const std::string& value) { translate.project.excluded.push_back(value); }},
      {"--runtime", "", into(options.runtime), true, {"copy", "whole", "package"}},
      {"--rename", "", turns_on(translate.rename), false},
      {"-j", "", into(jobs)}};

  for (size_t i = 1; i < arguments.size(); ++i) {
    const llvm::StringRef argument = arguments[i];
    auto [name, value] = argument.split('=');
    if (argument.starts_with("-j")) std::tie(name, value) = std::pair("-j", argument.drop_front(2));
    const auto option = llvm::find_if(table, [&](const Option& o) { return o.name == name; });
    if (option == table.end()) {
      compiler_flags.push_back(arguments[i]);
      if (i + 1 < arguments.size() && takes_next_word(argument, arguments[i + 1]))
        compiler_flags.push_back(arguments[++i]);
      continue;
    }
    if (!option->commands.empty() &&
        !llvm::is_contained(llvm::split(option->commands, ' '), options.command))
      return fail("usage", "'{}' is an option of 'kernport {}'", name,
                  option->commands.split(' ').first);
    if (!option->has_value && argument != name) return fail("usage", "'{}' takes no value", name);
    if (option->has_value && argument == name) {
      if (++i == arguments.size()) return fail("usage", "'{}' needs a value", name);
      value = arguments[i];
    }
    if (!option->choices.empty() && !llvm::is_contained(option->choices, value))
      return fail("usage", "'{}' takes {}, not '{}'", name, llvm::join(option->choices, ", "),
                  value);
    option->take(value.str());
  }
  if (llvm::StringRef(jobs).getAsInteger(10, translate.jobs))
    return fail("usage", "'-j' takes a number, not '{}'", jobs);
  if (llvm::StringRef(seed).getAsInteger(10, options.seed))
    return fail("usage", "'--seed' takes a number, not '{}'", seed);
  if (tolerance && (llvm::StringRef(*tolerance).getAsDouble(options.tolerance.emplace()) ||
                    !(*options.tolerance >= 0)))
    return fail("usage", "'--tolerance' takes a number that is not negative, not '{}'", *tolerance);
  if (options.machine_code && options.backend == "hip")
    return fail("usage", "'--machine-code' is for the cuda back end");
  if ((options.checks || (options.command == "verify" && !options.machine_code)) &&
      model_of(options.backend) != Model::cpu)
    return fail("usage", "'{}' needs a CPU back end", options.checks ? "--check" : "verify");
  // A buffer would free what the original leaks.
  if (options.checks) options.switches.disabled.emplace_back("memory.*-buffer");
  if (!translate.root.empty()) translate.project.root = real_path(translate.root);
  options.names_form = !form.empty();
  translate.thread_form_only = form == "thread" || (form.empty() && options.checks);

  auto flags = parse_flags(compiler_flags, real_path("."));
  if (!flags) return flags.takeError();
  if (!flags->refused.empty())
    return fail("usage", "'{}' is an option of nvcc's that kernport does not take",
                flags->refused.front());
  for (const std::string& word : flags->unknown) {
    if (!word.starts_with('-'))
      options.operands.push_back(word);
    else if (!word.starts_with("-W") && word != "-w" && word != "-fPIC" && word != "-pthread")
      return fail("usage", "unknown option '{}'; try 'kernport --help'", word);
  }
  auto extra_flags = parse_flags(extra, real_path("."), Syntax::host);
  if (!extra_flags) return extra_flags.takeError();
  extra_flags->flags.parser_only = extra_flags->unknown;
  translate.project.flags = flags->flags;
  translate.project.flags.append(extra_flags->flags);
  for (const std::string& words : also) {
    auto more = parse_flags(split_words(words), real_path("."));
    if (!more) return more.takeError();
    llvm::append_range(more->unknown, more->refused);
    if (!more->unknown.empty() || more->flags == Flags())
      return fail(
          "usage",
          "'--also' takes a compiler's flags as one argument, such as '-DA -DB=2', not '{}'",
          words);
    translate.project.also.push_back(more->flags);
  }
  if (options.merge && (options.in_place || options.force))
    return fail("usage", "'--merge' goes with -o, and not with --in-place or --force");
  translate.project.inputs.assign(options.operands.begin(), options.operands.end());
  return options;
}

}  // namespace

llvm::StringRef usage() {
  return R"(usage: kernport COMMAND [OPTIONS]

  translate INPUT... -o DIR    write the translated tree, with a build file and the runtime
      --in-place               change the input instead
      --force                  overwrite edited output, or input that git does not hold
      --merge                  merge the new translation with your edits of the last one
  diff INPUT...                print the change as a patch
      --show-rules             name the rules of each hunk
      --ignore-indentation     hide lines whose indentation alone changes
      --stat                   print only how many lines change in each file
  run INPUT... [-- ARGS]       translate, build and run
      --backend B              serial, openmp (the default), tbb, threads, stdpar,
                               cuda, hip, omp-target or sycl
      --build-only FILE        write the program to FILE instead of running it
      --check                  stop at the first memory error, race or misuse of a barrier
      -v                       print the compiler commands
  verify INPUT... [-- ARGS]    compare thread orders, kernel forms and the original
      --machine-code           compare each kernel's NVIDIA machine code instead; needs no GPU
      --seed N                 for the random order
      --tolerance X            the relative difference that floating point may have
  derive DIR                   refresh a tree's derived text from its present sources
      --backend B              the back end that it is for; all CPU back ends share one
  report INPUT...              print what would be done, and what needs a person
      --format text|json|sarif|html
  rules list | explain ID|NAME... | reference | check FILE

INPUT is files or a folder. Options of all commands:
  -I DIR, -D NAME[=VALUE], --std STD    as for nvcc, whose other usual flags are taken too
  --extra-arg ARG              one more argument for the parser
  -p BUILD_DIR                 take each file's flags from compile_commands.json
  --build COMMAND              take them from a run of the project's build, in a scratch copy
  --also FLAGS                 translate for these added flags too; -p and --build can be repeated
  --rules FILE                 more rules, which win over the built-in ones
  --disable ID                 switch off a rule, or those that a glob matches
  --keep-cuda-only             keep calls that have no translation, for the CUDA back end alone
  --target NAME|DIR/           the rule pack: kp (the default), alpaka, cmssw, kokkos or your own
  --form auto|thread           whether block form is derived for CPUs
  --root DIR                   the folder that output paths are relative to
  --exclude PATH               leave a file, a folder or what a glob matches as it is
  --runtime copy|whole|package copy what the tree uses of the runtime, or all, or find an installed one
  --rename                     make .cu files into .cpp files
  -j N                         parse and compile N files at a time
  --config FILE, --no-config   the project file, in place of the nearest kernport.json
  --help, --version

Exit status: 0 done; 1 written, with markers that need a person; 2 bad usage or input
(the units that parse are still written).
`run` exits as the program does, or with 125 if it cannot be translated or built.
`run --check` exits with 99 at a defect, and `verify` with 1 at a difference.
)";
}

llvm::Expected<Options> parse_options(std::vector<std::string> arguments) {
  auto given = parse_words(arguments);
  if (!given || given->command == "help" || given->command == "--version" ||
      given->command == "derive")
    return given;
  const bool has_inputs = given->command != "rules" && !given->operands.empty();
  fs::path file = given->project_file;
  if (file.empty() && given->finds_project_file)
    file = find_project_file(has_inputs ? given->operands.front() : ".");
  if (file.empty()) return given;

  auto kept = read_project_file(file, given->command);
  if (!kept) return kept.takeError();
  if (!has_inputs && given->command != "rules") llvm::append_range(kept->options, kept->inputs);
  // A build that the command line names takes the place of the file's.
  if (const ProjectOptions& named = given->translate.project;
      !named.build_dirs.empty() || !named.build_commands.empty())
    for (auto at = kept->options.end();
         (at = llvm::find(kept->options, "-p")) != kept->options.end();)
      kept->options.erase(at, at + 2);
  // Parsed alone first, so that a fault in them names the file.
  std::vector<std::string> alone = kept->options;
  alone.insert(alone.begin(), given->command);
  if (llvm::Error error = parse_words(alone).takeError())
    return llvm::joinErrors(
        std::move(error),
        fail("input.project-file", "that option comes from '{}'", display_path(real_path(file))));
  arguments.insert(arguments.begin() + 1, kept->options.begin(), kept->options.end());
  return parse_words(std::move(arguments));
}

}  // namespace kernport
