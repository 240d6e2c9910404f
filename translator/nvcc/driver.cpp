#include "nvcc/driver.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Process.h>

#include "nvcc/compile.h"
#include "nvcc/database.h"
#include "nvcc/link.h"
#include "project/diagnostic.h"

namespace kernport::nvcc {
namespace {

// Build systems recognise nvcc, and its version, by the second and third lines.
constexpr llvm::StringRef version = "kernport-nvcc " KERNPORT_VERSION R"(, which stands in for:
nvcc: NVIDIA (R) Cuda compiler driver
Cuda compilation tools, release 12.8, V12.8.0
)";

constexpr llvm::StringRef help = R"(usage: kernport-nvcc [nvcc's options] FILE...

Builds CUDA sources for a CPU or a GPU, as a stand-in for nvcc.

  --print-toolkit      print the folder to use as CUDA_HOME

environment:
  KP_BACKEND           serial, openmp (the default), tbb, threads, stdpar, cuda, hip,
                       omp-target or sycl
  KP_FORM              auto (the default), or thread to keep every kernel in thread form
  KP_CXX               the compiler of kernels on a CPU
  KP_RULES             rule files, separated by colons
  KP_COMPILE_DATABASE  a compile_commands.json in which to record each compilation
)";

std::string setting(const char* name, const std::string& fallback = "") {
  const std::string value = llvm::sys::Process::GetEnv(name).value_or("");
  return value.empty() ? fallback : value;
}

// CXX is never read: a build may have set it to this program.
llvm::Expected<Session> start_session(const Invocation& invocation, const Resources& resources) {
  const std::string backend = setting("KP_BACKEND", "openmp");
  std::string host =
      invocation.host_compiler.empty() ? setting("NVCC_CCBIN") : invocation.host_compiler;
  if (fs::is_directory(host)) host = fs::path(host) / "g++";
  if (host.empty()) host = find_program("g++").empty() ? "c++" : "g++";
  if (find_program(host).empty())
    return fail("build.failed", "the host compiler '{}' is not found", host);

  auto tools = Toolchain::find(resources.runtime, backend, setting("KP_CXX", host));
  if (!tools) return tools.takeError();
  auto toolkit = find_toolkit(backend, *tools, resources);
  if (!toolkit) return toolkit.takeError();
  auto scratch = Scratch::create(invocation);
  if (!scratch) return scratch.takeError();
  return Session{invocation, resources, *tools, *toolkit, backend, host, std::move(*scratch)};
}

// CMake learns the toolkit from these lines, and from the link command that repeats LIBRARIES.
void describe_toolkit(const Session& session) {
  const Toolkit& toolkit = session.toolkit;
  llvm::errs() << "#$ TOP=" << toolkit.root.native() << '\n'
               << "#$ INCLUDES=" << quoted_line({"-I" + toolkit.include().native()}) << '\n'
               << "#$ LIBRARIES=" << quoted_line(toolkit.libraries()) << '\n'
               << "#$ ARCHITECTURE=-arch compute_75\n";
  // Our own link command has the static core, which is not for other linkers. CMake does not
  // strip "#$" from the first command.
  if (session.tools.offloads())
    llvm::errs() << quoted_line({session.host_compiler}) << ' ' << quoted_line(toolkit.libraries())
                 << '\n';
}

// Nothing for a file that goes to the linker.
llvm::Expected<std::optional<Language>> classify(const Invocation& invocation,
                                                 const fs::path& file) {
  if (!fs::exists(file))
    return fail("input.unreadable", "cannot read '{}': there is no such file", file.native());
  const llvm::StringRef name = file.native();
  if (name.ends_with(".o") || name.ends_with(".a") || name.ends_with(".so") ||
      name.ends_with(".obj") || name.contains(".so."))
    return std::nullopt;
  const std::optional<Language> language =
      invocation.flags.language ? invocation.flags.language : language_of(file);
  if (!language && invocation.phase >= Phase::compile)
    return fail("usage", "the language of '{}' is unknown; name it with -x", file.native());
  return language;
}

std::string output_or(const Invocation& invocation, const fs::path& fallback) {
  return invocation.output.empty() ? (invocation.output_dir / fallback).native()
                                   : invocation.output;
}

Source plan_source(const Session& session, const fs::path& file, Language language) {
  const Invocation& invocation = session.invocation;
  const std::string stem = file.stem();
  Source source{file, language, invocation.output, invocation.output_dir / fs::path(stem + ".o")};
  if (invocation.phase == Phase::compile)
    source.object = source.output = output_or(invocation, stem + ".o");
  else if (invocation.phase == Phase::host_code)
    source.output = output_or(invocation, file.filename().native() + ".cpp.ii");
  else if (invocation.phase == Phase::device_code)
    source.output = output_or(invocation, stem + "." + invocation.device_code_option.substr(1));
  else if (invocation.phase < Phase::compile)
    source.output = session.scratch->fresh(stem + ".o");
  return source;
}

// Compiles the sources, and gives the linker's inputs with their objects in their places.
llvm::Expected<Command> compile_sources(const Session& session) {
  const Invocation& invocation = session.invocation;
  Command inputs;
  std::vector<Source> sources;
  for (const auto& [text, is_file] : invocation.operands) {
    inputs.push_back(text);
    if (!is_file) continue;
    auto language = classify(invocation, text);
    if (!language) return language.takeError();
    std::error_code ignored;
    if (*language && fs::equivalent(text, invocation.output, ignored))
      return fail("usage", "'{}' is both an input and the output", text);
    if (*language)
      inputs.back() = sources.emplace_back(plan_source(session, text, **language)).output;
  }
  if (invocation.phase >= Phase::compile && sources.size() > 1 && !invocation.output.empty())
    return fail("usage", "-o names one file, and there are {} sources", sources.size());

  const std::string database = setting("KP_COMPILE_DATABASE");
  for (const Source& source : sources) {
    if (!database.empty() && invocation.phase <= Phase::compile && !invocation.dry_run)
      if (llvm::Error error = record_command(database, invocation, source)) return error;
    if (llvm::Error error = compile(session, source)) return error;
  }
  return inputs;
}

// Builds learn nvcc's host compiler in this way, and name a file that need not exist.
bool asks_host_compiler(const std::string& option) {
  return llvm::is_contained({"--version", "-dumpversion", "-dumpfullversion", "-dumpmachine"},
                            option);
}

llvm::Error build(const Session& session) {
  const Invocation& invocation = session.invocation;
  if (llvm::any_of(invocation.host_options, asks_host_compiler)) {
    Command query = {session.host_compiler};
    llvm::append_range(query, invocation.host_options);
    return session.execute(query);
  }
  if (llvm::none_of(invocation.operands, [](const Operand& operand) { return operand.is_file; }) &&
      (invocation.operands.empty() || invocation.phase >= Phase::compile))
    return fail("usage", "there is no input file; try 'kernport-nvcc --help'");
  if (invocation.phase == Phase::device_code && !session.tools.is_cuda())
    return fail("usage", "only KP_BACKEND=cuda has an output for '{}'",
                invocation.device_code_option);
  auto inputs = compile_sources(session);
  if (!inputs) return inputs.takeError();

  if (invocation.phase >= Phase::compile) return llvm::Error::success();
  if (invocation.phase == Phase::library)
    return archive(session, *inputs, output_or(invocation, "a.a"));
  if (invocation.phase == Phase::device_link)
    return device_link(session, *inputs, output_or(invocation, "a_dlink.o"));
  const std::string program = output_or(invocation, "a.out");
  if (llvm::Error error = link(session, *inputs, program)) return error;
  if (invocation.phase != Phase::run) return llvm::Error::success();
  Command command = {fs::absolute(program)};
  llvm::append_range(command, invocation.run_arguments);
  return session.execute(command);
}

llvm::Error show(llvm::StringRef text) {
  llvm::outs() << text;
  return llvm::Error::success();
}

llvm::Error dispatch(llvm::ArrayRef<std::string> arguments, const Resources& resources) {
  auto invocation = parse_invocation(arguments);
  if (!invocation) return invocation.takeError();
  if (invocation->phase == Phase::version) return show(version);
  if (invocation->phase == Phase::help) return show(help);
  if (invocation->phase == Phase::list_architectures) return show("compute_75\n");
  if (invocation->phase == Phase::list_codes) return show("sm_75\n");
  try {
    auto session = start_session(*invocation, resources);
    if (!session) return session.takeError();
    if (invocation->phase == Phase::print_toolkit)
      return show(session->toolkit.root.native() + "\n");
    if (invocation->verbose) describe_toolkit(*session);
    return build(*session);
  } catch (const fs::filesystem_error& error) {
    return fail("output.unwritable", "'{}': {}", error.path1().native(), error.code().message());
  }
}

}  // namespace

int run(std::vector<std::string> arguments, const Resources& resources) {
  const Command before = split_words(setting("NVCC_PREPEND_FLAGS"));
  arguments.insert(arguments.begin(), before.begin(), before.end());
  llvm::append_range(arguments, split_words(setting("NVCC_APPEND_FLAGS")));

  int status = 0;
  llvm::handleAllErrors(
      dispatch(arguments, resources), [&](const StepFailed& step) { status = step.status; },
      [&](const llvm::ErrorInfoBase& error) {
        error.log(llvm::errs());
        status = 2;
      });
  return status;
}

}  // namespace kernport::nvcc
