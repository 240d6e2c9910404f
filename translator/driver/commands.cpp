#include "driver/commands.h"

#include <llvm/ADT/STLExtras.h>
#include <unistd.h>

#include "driver/build.h"
#include "driver/translate.h"
#include "output/cmake_lists.h"
#include "output/unified_diff.h"

namespace kernport {
namespace {

void print_diagnostics(const Translation& translation, Severity least) {
  for (const Diagnostic& diagnostic : translation.diagnostics)
    if (diagnostic.severity >= least) print(diagnostic, llvm::errs());
}

llvm::Error add_copy(FileContents& files, const fs::path& name, const fs::path& source) {
  return read_file(source).moveInto(files[name]);
}

llvm::Expected<FileContents> build_files(const TranslatedTree& tree,
                                         const TranslationSetup& setup) {
  FileContents files{{"CMakeLists.txt", make_cmake_lists(tree, setup.rules)}};
  const fs::path& runtime = setup.resources.runtime;
  for (const fs::path& file : files_below(runtime))
    if (llvm::Error error =
            add_copy(files, runtime_folder(setup.rules) / file.lexically_relative(runtime), file))
      return error;
  return files;
}

llvm::Error write_in_place(const TranslatedTree& tree, FileContents files, bool force) {
  if (fs::exists(tree.root / "CMakeLists.txt")) {
    files["CMakeLists.kp.txt"] = files.extract("CMakeLists.txt").mapped();
    print(diagnose({}, Severity::warning, "output.cmake",
                   "CMakeLists.txt is kept; the portable build is in CMakeLists.kp.txt"),
          llvm::errs());
  }
  std::vector<const TranslatedFile*> changed;
  std::vector<fs::path> paths;
  for (const TranslatedFile& file : tree.files)
    if (!file.is_alias && (file.before != file.after || file.old_path != file.new_path)) {
      changed.push_back(&file);
      paths.push_back(file.old_path);
    }
  if (!force)
    if (llvm::Error error = check_committed(tree.root, paths)) return error;
  if (llvm::Error error = write_tree(tree.root, files, force)) return error;
  for (const TranslatedFile* file : changed) {
    const fs::perms permissions = fs::status(tree.root / file->old_path).permissions();
    if (llvm::Error error = write_file(tree.root / file->new_path, file->after)) return error;
    fs::permissions(tree.root / file->new_path, permissions);
    if (file->old_path != file->new_path) fs::remove(tree.root / file->old_path);
  }
  return llvm::Error::success();
}

llvm::Error write_output(const TranslatedTree& tree, FileContents files, const Options& options) {
  const fs::path folder = real_path(options.output);
  for (const TranslatedFile& file : tree.files) files[file.new_path] = file.after;
  const auto carried_name = [](const fs::path& file) {
    return file == "CMakeLists.txt" ? "CMakeLists.cuda.txt" : file;
  };
  for (const fs::path& file : tree.carried_files)
    if (!files.contains(carried_name(file)))
      if (llvm::Error error = add_copy(files, carried_name(file), tree.root / file)) return error;

  std::set<fs::path> inputs;
  for (const TranslatedFile& file : tree.files) inputs.insert(tree.root / file.old_path);
  for (const auto& [name, bytes] : files)
    if (folder == tree.root || inputs.contains(real_path(folder / name)))
      return fail("usage", "writing to '{}' would change the input; use --in-place for that",
                  options.output.native());
  if (llvm::Error error = write_tree(folder, files, options.force)) return error;
  for (const fs::path& file : tree.carried_files)
    fs::permissions(folder / carried_name(file),
                    fs::status(tree.root / file).permissions() & fs::perms::owner_exec,
                    fs::perm_options::add);
  return llvm::Error::success();
}

llvm::Error run_program(const TranslatedTree& tree, const Options& options,
                        const Resources& resources) {
  std::vector<std::string> mains;
  for (const TranslatedUnit& unit : tree.units)
    if (unit.has_main) mains.push_back(unit.path);
  if (mains.size() != 1)
    return fail("build.failed", "a program has one main(), and the input has {}{}{}", mains.size(),
                mains.empty() ? "" : ": ", fmt::join(mains, ", "));
  auto tools = Toolchain::find(resources.runtime, options.backend);
  if (!tools) return tools.takeError();
  auto program =
      build_program(tree, *tools, {resources.runtime, options.translate.jobs, options.verbose});
  if (!program) return program.takeError();
  if (!options.executable.empty()) {
    fs::create_directories(fs::absolute(options.executable).parent_path());
    fs::copy_file(*program, options.executable, fs::copy_options::overwrite_existing);
    return llvm::Error::success();
  }

  std::vector<std::string> words = options.program_arguments;
  words.insert(words.begin(), "./" + fs::path(mains[0]).stem().native());
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  execv(program->c_str(), arguments.data());
  return fail("build.failed", "cannot start '{}': {}", program->native(), std::strerror(errno));
}

llvm::Expected<int> translating_command(Options options, const TranslationSetup& setup) {
  const std::string& command = options.command;
  if (options.operands.empty()) return fail("usage", "'{}' needs input files or a folder", command);
  if (command == "translate" && options.in_place == !options.output.empty())
    return fail("usage", "'translate' needs either -o DIR or --in-place");
  if (!options.output.empty() && llvm::none_of(options.operands, [&](const std::string& input) {
        return is_within(real_path(input), real_path(options.output));
      }))
    options.translate.project.skipped_folder = real_path(options.output);

  auto translation = translate(options.translate, setup);
  if (!translation) return translation.takeError();
  if (command != "report" || !translation->parsed)
    print_diagnostics(*translation, command == "run" ? Severity::error : Severity::warning);
  if (command == "report" && options.format == "json")
    print_json_report(*translation, llvm::outs());
  if (command == "run" && translation->has_errors()) return cannot_run;
  if (!translation->parsed) return bad_input;

  const TranslatedTree& tree = translation->tree;
  if (command == "run") {
    if (llvm::Error error = run_program(tree, options, setup.resources)) return error;
  } else if (command == "translate") {
    auto files = build_files(tree, setup);
    if (!files) return files.takeError();
    if (llvm::Error error = options.in_place ? write_in_place(tree, *files, options.force)
                                             : write_output(tree, *files, options))
      return error;
  } else if (command == "diff") {
    for (const TranslatedFile& file : tree.files) print_diff(file, llvm::outs());
  } else if (options.format == "text") {
    print_text_report(*translation, llvm::outs());
  }
  return translation->has_errors() ? has_markers : done;
}

llvm::Expected<int> dispatch(const Options& options, const Resources& resources) {
  const std::string& command = options.command;
  if (command == "help" || command == "--version") {
    llvm::outs() << (command == "help" ? usage() : "kernport " KERNPORT_VERSION "\n");
    return done;
  }
  if (!llvm::is_contained({"translate", "diff", "run", "report", "rules"},
                          llvm::StringRef(command)))
    return fail("usage", "unknown command '{}'; try 'kernport --help'", command);
  auto rules = RuleSet::load(resources.rules, options.target, options.rule_files);
  if (!rules) return rules.takeError();
  try {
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
  if (!status)
    return report_failure(status.takeError(), options->command == "run" ? cannot_run : bad_input);
  llvm::outs().flush();
  if (const std::error_code error = llvm::outs().error()) {
    llvm::outs().clear_error();
    return report_failure(fail("output.unwritable", "cannot print: {}", error.message()),
                          bad_input);
  }
  return *status;
}

}  // namespace kernport
