#include "project/process.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Program.h>

namespace kernport {

std::string find_program(const std::string& name) {
  const auto path = llvm::sys::findProgramByName(name);
  return path && llvm::sys::fs::can_execute(*path) ? *path : "";
}

Outcome run_command(const Command& command) {
  const std::string program = find_program(command.front());
  if (program.empty()) return {false, "'" + command.front() + "' is not installed\n"};
  llvm::SmallString<128> log;
  if (const std::error_code error = llvm::sys::fs::createTemporaryFile("kernport", "log", log))
    return {false, error.message()};
  const llvm::FileRemover remover(log);

  Outcome outcome;
  const std::vector<llvm::StringRef> arguments(command.begin(), command.end());
  const std::optional<llvm::StringRef> redirects[] = {"", log.str(), log.str()};
  outcome.succeeded = llvm::sys::ExecuteAndWait(program, arguments, std::nullopt, redirects, 0, 0,
                                                &outcome.output) == 0;
  if (const auto printed = llvm::MemoryBuffer::getFile(log))
    outcome.output.insert(0, (*printed)->getBuffer());
  return outcome;
}

Outcome run_in(const std::string& folder, const Command& settings, const Command& command) {
  Command words = {"env", "-C", folder, "PWD=" + folder};
  llvm::append_range(words, settings);
  llvm::append_range(words, command);
  return run_command(words);
}

}  // namespace kernport
