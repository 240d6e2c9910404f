#include "project/real_build.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Process.h>

#include "project/build_step.h"
#include "project/diagnostic.h"
#include "project/makefile.h"
#include "project/scratch_copy.h"

namespace kernport {
namespace {

// No compiler reads a larger file that is not code.
constexpr uintmax_t largest_file_for_asking = 1 << 20;

fs::path programs_library(const Resources& resources) {
  return resources.share.parent_path().parent_path() / "lib/kernport";
}

std::string with_first(const char* variable, const fs::path& item) {
  const std::string others = llvm::sys::Process::GetEnv(variable).value_or("");
  return fmt::format("{}={}{}{}", variable, item.native(), others.empty() ? "" : ":", others);
}

// Through a link, since builds fail at odd characters in a toolkit's path.
Command stand_in_settings(const ScratchCopy& scratch, const Resources& resources) {
  const fs::path toolkit = scratch.folder() / "cuda";
  fs::create_symlink(programs_library(resources) / "toolkit", toolkit);
  return {with_first("PATH", toolkit / "bin"),
          with_first("CPATH", toolkit / "include"),
          with_first("LIBRARY_PATH", toolkit / "lib64"),
          "CUDA_HOME=" + toolkit.native(),
          "CUDA_PATH=" + toolkit.native(),
          "CUDACXX=" + (toolkit / "bin/nvcc").native(),
          "KP_BACKEND=serial"};
}

llvm::Error build_failure(llvm::StringRef what, llvm::StringRef output) {
  constexpr size_t lines_shown = 15;
  llvm::SmallVector<llvm::StringRef> lines;
  output.rtrim().split(lines, '\n');
  return fail("input.build", "{} fails in a copy of the project:\n{}", what,
              llvm::join(llvm::ArrayRef(lines).take_back(lines_shown), "\n"));
}

// Puts what a command prints in the place of its backquotes or of its $(...).
std::string with_substitutions(llvm::StringRef line, const fs::path& folder,
                               const Command& settings) {
  std::string result;
  for (size_t at; (at = std::min(line.find('`'), line.find("$("))) != llvm::StringRef::npos;) {
    result += line.take_front(at);
    const bool has_quotes = line[at] == '`';
    line = line.drop_front(at + (has_quotes ? 1 : 2));
    const llvm::StringRef inner =
        line.take_front(has_quotes ? line.find('`') : find_outside_references(line, ")"));
    line = line.substr(inner.size() + 1);
    result += llvm::join(
        llvm::split(
            llvm::StringRef(
                run_in(folder, settings, {"sh", "-c", "exec 2>/dev/null; " + inner.str()}).output)
                .rtrim('\n'),
            '\n'),
        " ");
  }
  return result + line.str();
}

std::vector<BuildCommand> printed_commands(llvm::StringRef output, const fs::path& start,
                                           const Command& settings) {
  std::vector<BuildCommand> commands;
  std::vector<fs::path> folders = {start};
  for (const MakeLine& printed : make_lines(output)) {
    const std::string line = llvm::join(llvm::split(printed.text, "\\\n"), " ");
    if (const llvm::StringRef name = printed.text.split(": Entering directory '").second;
        !name.empty()) {
      folders.emplace_back(name.drop_back().str());
    } else if (printed.text.contains(": Leaving directory '")) {
      if (folders.size() > 1) folders.pop_back();
    } else {
      std::vector<BuildCommand> found = split_commands(line, folders.back());
      if (llvm::any_of(found,
                       [](const BuildCommand& one) { return compiler_call(one).has_value(); }))
        found = split_commands(with_substitutions(line, folders.back(), settings), folders.back());
      llvm::append_range(commands, found);
    }
  }
  return commands;
}

llvm::Expected<CompileDatabase> try_build(const Command& command, const std::string& name,
                                          const BuildPlace& place, bool uses_stand_in,
                                          Skipped skipped) {
  auto scratch = ScratchCopy::make(place.root);
  if (!scratch) return scratch.takeError();
  const fs::path folder = (*scratch)->folder();
  Command settings = uses_stand_in ? stand_in_settings(**scratch, place.resources) : Command();
  fs::create_symlink(programs_library(place.resources) / "recorder.so", folder / "recorder.so");
  llvm::append_range(settings, prepare_recording(folder, skipped));
  settings.insert(settings.end(),
                  {with_first("LD_PRELOAD", folder / "recorder.so"), "CCACHE_DISABLE=1"});
  const Outcome outcome = run_in((*scratch)->in_copy(place.folder), settings, command);
  if (!outcome.succeeded) return build_failure("'" + name + "'", outcome.output);
  auto steps = recorded_steps(folder);
  if (!steps) return steps.takeError();
  return (*scratch)->in_original(database_of(*steps));
}

}  // namespace

// CUDA files are slow to compile and may need a newer toolkit or an older one, so they are first
// only recorded. That fails if the build runs a program that it has made of them.
llvm::Expected<CompileDatabase> record_build(const std::string& command, const BuildPlace& place) {
  const bool has_toolkit = !find_program("nvcc").empty();
  const auto run = [&](bool uses_stand_in, Skipped skipped) {
    return try_build({"sh", "-c", command}, command, place, uses_stand_in, skipped);
  };
  auto database = run(!has_toolkit, Skipped::cuda);
  if (!database && has_toolkit) {
    llvm::consumeError(database.takeError());
    database = run(true, Skipped::cuda);
  }
  if (!database) {
    llvm::consumeError(database.takeError());
    database = run(true, Skipped::none);
  }
  if (database && database->units.empty())
    return fail("input.build",
                "'{}' compiles no file of the project. It runs in a copy of '{}', so its paths "
                "must be relative to that",
                command, display_path(place.folder));
  return database;
}

llvm::Expected<CompileDatabase> ask_make(const BuildPlace& place) {
  auto scratch = ScratchCopy::make(place.root, largest_file_for_asking);
  if (!scratch) return scratch.takeError();
  Command settings = stand_in_settings(**scratch, place.resources);
  settings.insert(settings.end(), {"LC_ALL=C", "MAKEFLAGS="});
  const fs::path start = (*scratch)->in_copy(place.folder);
  const Outcome outcome =
      run_in(start, settings, {"make", "--dry-run", "--always-make", "--print-directory"});
  if (!outcome.succeeded) return build_failure("'make --dry-run'", outcome.output);
  return (*scratch)->in_original(database_of(printed_commands(outcome.output, start, settings)));
}

llvm::Expected<CompileDatabase> ask_setup(const BuildPlace& place, const Torch& torch) {
  return try_build({torch.python, "-B", place.resources.runtime / ask_torch_script, "build"},
                   display_path(place.folder / "setup.py"), place, true, Skipped::all);
}

llvm::Expected<CompileDatabase> ask_cmake(const BuildPlace& place, const Torch* torch) {
  auto scratch = ScratchCopy::make(place.root, largest_file_for_asking);
  if (!scratch) return scratch.takeError();
  const fs::path build = (*scratch)->folder() / "copy/.build";
  Command settings = stand_in_settings(**scratch, place.resources);
  if (torch) settings.push_back(with_first("CMAKE_PREFIX_PATH", torch->cmake_prefix));
  const Outcome outcome =
      run_in((*scratch)->in_copy(place.folder), settings,
             {"cmake", "-S", ".", "-B", build, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"});
  if (!outcome.succeeded) return build_failure("CMake", outcome.output);
  auto database = read_database(build);
  return database ? (*scratch)->in_original(*database) : database.takeError();
}

}  // namespace kernport
