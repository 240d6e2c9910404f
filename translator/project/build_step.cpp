#include "project/build_step.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Program.h>

#include "project/compile_database.h"
#include "project/diagnostic.h"
#include "project/recording.h"

namespace kernport {
namespace {

constexpr const char *steps_folder = "steps", *skips_mark = "skips", *skips_all_mark = "skips-all",
                     *has_skipped_mark = "has-skipped";

std::string operand_after(llvm::ArrayRef<std::string> words,
                          std::initializer_list<llvm::StringRef> options) {
  for (size_t at = 1; at + 1 < words.size(); ++at)
    if (llvm::is_contained(options, words[at])) return words[at + 1];
  return {};
}

// CMake tries its compilers in CMakeFiles. FindCUDA compiles there too, but in a target's folder.
bool is_cmake_trial(llvm::StringRef folder) {
  const llvm::StringRef below = folder.split("/CMakeFiles/").second;
  return !below.empty() && !below.split('/').first.ends_with(".dir");
}

// A linker takes an empty file for an empty script.
llvm::Error write_empty_outputs(const Command& words, const CompilerCall& call) {
  std::vector<fs::path> files = {operand_after(words, {"-o", "--output-file"})};
  if (files[0].empty() && call.links) files[0] = "a.out";
  if (files[0].empty())
    for (const fs::path& source : call.sources)
      files.push_back(operand_after(words, {"-odir", "--output-directory"}) /
                      source.filename().replace_extension(".o"));
  files.emplace_back(operand_after(words, {"-MF"}));
  for (const fs::path& file : files)
    if (!file.empty() && !is_within(real_path(file), "/dev"))
      if (llvm::Error error = write_file(real_path(file), "")) return error;
  return llvm::Error::success();
}

llvm::Expected<int> record_and_run(const fs::path& scratch, const std::string& program,
                                   const Command& words) {
  BuildCommand step{real_path("."), words};
  step.words.front() = program;
  const auto time = std::chrono::steady_clock::now().time_since_epoch().count();
  if (llvm::Error error = write_file(
          scratch / steps_folder /
              fmt::format("{:020}-{}", time, llvm::sys::Process::getProcessId()),
          step.folder.native() + '\0' + llvm::join(step.words, llvm::StringRef("\0", 1))))
    return error;

  // FindCUDA lists a unit's dependencies first.
  std::erase_if(step.words, [](llvm::StringRef word) { return word == "-M" || word == "-MM"; });
  const std::optional<CompilerCall> call = compiler_call(step);
  const auto is_skipped = [&](const fs::path& source) {
    return (is_cuda_unit(source, call->flags) || fs::exists(scratch / skips_all_mark)) &&
           fs::exists(source) &&
           fs::last_write_time(source) <= fs::last_write_time(scratch / skips_mark);
  };
  const bool skips =
      call && fs::exists(scratch / skips_mark) && llvm::any_of(call->sources, is_skipped);
  if (skips) {
    if (llvm::Error error = write_file(scratch / has_skipped_mark, "")) return error;
  } else {
    const int status =
        llvm::sys::ExecuteAndWait(program, llvm::to_vector_of<llvm::StringRef>(words));
    // A link fails for want of what was skipped.
    if (status == 0 || !call || !call->links || !fs::exists(scratch / has_skipped_mark))
      return status;
  }
  if (llvm::Error error = write_empty_outputs(words, *call)) return error;
  return 0;
}

}  // namespace

Command prepare_recording(const fs::path& scratch, Skipped skipped) {
  fs::create_directory(scratch / steps_folder);
  fs::create_symlink(fs::read_symlink("/proc/self/exe"), scratch / step_program);
  if (skipped == Skipped::all) fs::create_directory(scratch / skips_all_mark);
  // A source that is newer than the mark is the build's own, such as a trial of the compiler.
  if (skipped != Skipped::none) {
    fs::create_directory(scratch / skips_mark);
    fs::last_write_time(scratch / skips_mark, fs::file_time_type::clock::now());
  }
  return {fmt::format("{}={}", recording_variable, scratch.native())};
}

llvm::Expected<std::vector<BuildCommand>> recorded_steps(const fs::path& scratch) {
  std::vector<BuildCommand> steps;
  for (const fs::path& file : files_below(scratch / steps_folder)) {
    auto bytes = read_file(file);
    if (!bytes) return bytes.takeError();
    const auto [folder, words] = llvm::StringRef(*bytes).split('\0');
    if (is_cmake_trial(folder)) continue;
    BuildCommand& step = steps.emplace_back(folder.str());
    for (const llvm::StringRef word : llvm::split(words, '\0')) step.words.push_back(word.str());
  }
  return steps;
}

bool is_build_step() { return llvm::sys::Process::GetEnv(step_variable).has_value(); }

int take_build_step(Command words) {
  const fs::path scratch = llvm::sys::Process::GetEnv(recording_variable).value_or("");
  // What a compiler starts itself is no step of the build.
  unsetenv(recording_variable);
  unsetenv(step_variable);
  const std::string program = words.front();
  words.erase(words.begin());
  auto status = record_and_run(scratch, program, words);
  if (status) return *status;
  llvm::logAllUnhandledErrors(status.takeError(), llvm::errs());
  return 1;
}

}  // namespace kernport
