// `kernport run`: builds the translated program and becomes it.
#include <unistd.h>

#include "build/build.h"
#include "cli/commands.h"

namespace kernport {

llvm::Expected<fs::path> build_to_run(const TranslatedTree& tree, const Options& options,
                                      const Resources& resources, const std::string& observer) {
  std::vector<std::string> mains;
  for (const TranslatedUnit& unit : tree.units)
    if (unit.has_main) mains.push_back(unit.path);
  if (mains.size() != 1)
    return fail("build.failed", "a program has one main(), and the input has {}{}{}", mains.size(),
                mains.empty() ? "" : ": ", fmt::join(mains, ", "));
  auto tools = Toolchain::find(resources.runtime, options.backend, "", observer);
  if (!tools) return tools.takeError();
  std::set<Diagnostic> warnings;
  for (const TranslatedUnit& unit : tree.units)
    for (const Diagnostic& warning : tools->arithmetic_warnings(unit.job.flags))
      if (warnings.insert(warning).second) print(warning, llvm::errs());
  return build_program(tree, *tools, {resources, options.translate.jobs, options.verbose});
}

std::vector<std::string> program_command(const TranslatedTree& tree, const Options& options) {
  std::vector<std::string> words = options.program_arguments;
  for (const TranslatedUnit& unit : tree.units)
    if (unit.has_main) words.insert(words.begin(), "./" + unit.path.stem().native());
  return words;
}

llvm::Error run_program(const TranslatedTree& tree, const Options& options,
                        const Resources& resources) {
  auto program = build_to_run(tree, options, resources, options.checks ? "check" : "");
  if (!program) return program.takeError();
  if (!options.executable.empty()) {
    fs::create_directories(fs::absolute(options.executable).parent_path());
    fs::copy_file(*program, options.executable, fs::copy_options::overwrite_existing);
    return llvm::Error::success();
  }

  std::vector<std::string> words = program_command(tree, options);
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  execv(program->c_str(), arguments.data());
  return fail("build.failed", "cannot start '{}': {}", program->native(), std::strerror(errno));
}

}  // namespace kernport
