#include "nvcc/session.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Program.h>

#include "project/diagnostic.h"

namespace kernport::nvcc {

char StepFailed::ID;

llvm::Expected<std::unique_ptr<Scratch>> Scratch::create(const Invocation& invocation) {
  fs::path prefix = "kernport-nvcc";
  if (invocation.keep) {
    prefix = real_path(invocation.keep_dir.empty() ? "." : invocation.keep_dir) / prefix;
    fs::create_directories(prefix.parent_path());
  }
  llvm::SmallString<128> path;
  if (const std::error_code error = llvm::sys::fs::createUniqueDirectory(prefix.native(), path))
    return fail("output.unwritable", "cannot make a temporary folder: {}", error.message());
  return std::make_unique<Scratch>(real_path(path.c_str()), invocation.keep);
}

Scratch::~Scratch() {
  std::error_code ignored;
  if (!keep_) fs::remove_all(path_, ignored);
}

fs::path Scratch::fresh(const std::string& name) {
  return path_ / fmt::format("{}-{}", count_++, name);
}

llvm::Error Session::execute(const Command& command) const {
  if (invocation.verbose) llvm::errs() << "#$ " << quoted_line(command) << '\n';
  if (invocation.dry_run) return llvm::Error::success();
  const std::string program = find_program(command.front());
  if (program.empty()) return fail("build.failed", "'{}' is not installed", command.front());
  std::string cause;
  const std::vector<llvm::StringRef> words(command.begin(), command.end());
  const int status = llvm::sys::ExecuteAndWait(program, words, std::nullopt, {}, 0, 0, &cause);
  if (status < 0) return fail("build.failed", "{}: {}", command.front(), cause);
  return status == 0 ? llvm::Error::success() : llvm::make_error<StepFailed>(status);
}

std::string quoted_line(const Command& command) {
  std::string line;
  llvm::raw_string_ostream out(line);
  for (const std::string& word : command) {
    if (!line.empty()) out << ' ';
    llvm::sys::printArg(out, word, word.find_first_of("'`;&|<>()*?#") != std::string::npos);
  }
  return line;
}

}  // namespace kernport::nvcc
