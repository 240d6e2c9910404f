#include "nvcc/compile.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Signals.h>

#include "nvcc/mirror.h"
#include "project/diagnostic.h"
#include "project/runtime_data.h"

namespace kernport::nvcc {
namespace {

void add(Command& command, const Command& more) { llvm::append_range(command, more); }

Command host_command(const Session& session, const Source& source) {
  const Invocation& invocation = session.invocation;
  const bool is_c = source.language == Language::c;
  Command command = {session.host_compiler, is_c ? "-xc" : "-xc++"};
  add(command, clang_guard(session.resources.runtime, session.host_compiler));
  add(command, {"-D__NVCC__", "-D__CUDACC_VER_MAJOR__=12", "-D__CUDACC_VER_MINOR__=8",
                "-D__CUDACC_VER_BUILD__=0"});
  const std::string& standard = invocation.flags.standard;
  if (!standard.empty() && is_c != llvm::StringRef(standard).contains("++"))
    command.push_back("-std=" + standard);
  if (!invocation.flags.optimisation.empty()) command.push_back(invocation.flags.optimisation);
  if (invocation.host_debug) command.emplace_back("-g");
  if (invocation.silent) command.emplace_back("-w");
  if (invocation.flags.openmp) command.emplace_back("-fopenmp");
  add(command, invocation.host_options);
  add(command, invocation.source_options());
  add(command, {"-isystem", session.toolkit.include()});
  return command;
}

// Under nvcc these never reach device code, which here is compiled with the host's.
bool loosens_arithmetic(const std::string& option) {
  return llvm::is_contained({"-ffast-math", "-ffinite-math-only", "-funsafe-math-optimizations"},
                            option);
}

Command kernel_command(const Session& session, const Mirror& mirror) {
  const Invocation& invocation = session.invocation;
  const Toolchain& tools = session.tools;
  CompileJob job = mirror.job;
  Flags& flags = job.flags;
  flags.forced_includes.insert(flags.forced_includes.begin(), first_header);
  // As system headers, the runtime's stay out of what -MM lists.
  llvm::copy_if(tools.runtime_include_dirs(), std::back_inserter(flags.system_include_dirs),
                [](const fs::path& dir) { return dir.filename() != cuda_names_folder; });
  flags.system_include_dirs.push_back(session.resources.share / "toolkit" / "include");
  if (!tools.is_cuda()) flags.system_include_dirs.push_back(session.toolkit.include());

  // Only the core starts threads, and the user's own pragmas count only if they were asked for.
  Command command =
      tools.compile(job, flags.openmp ? HostOpenMp::on : HostOpenMp::off, flags.separable);
  // Host code keeps CUDA's own types, which the toolkit's headers of those names declare.
  std::erase_if(command, [&](llvm::StringRef word) {
    return word.consume_front("-isystem") &&
           word == (session.resources.runtime / cuda_names_folder).native();
  });
  if (invocation.device_debug) llvm::replace(command, std::string("-O3"), std::string("-O0"));
  if (invocation.host_debug || invocation.device_debug) command.emplace_back("-g");
  if (!tools.is_cuda()) {
    command.push_back("-ffile-prefix-map=" + mirror.folder.native() + "=");
    llvm::copy_if(invocation.host_options, std::back_inserter(command),
                  std::not_fn(loosens_arithmetic));
    return command;
  }
  add_gpu_options(invocation, command);
  if (invocation.device_debug) command.emplace_back("-G");
  if (!invocation.host_compiler.empty())
    for (const std::string& flag : clang_guard(session.resources.runtime, session.host_compiler))
      add(command, {"-Xcompiler", flag});
  // nvcc hands these to a shell.
  for (const std::string& option : invocation.host_options)
    add(command, {"-Xcompiler", quoted_line({option})});
  return command;
}

// Where the list of dependencies goes; empty for standard output.
std::string dependency_file(const Invocation& invocation, const Source& source) {
  if (!invocation.dependencies.file.empty()) return invocation.dependencies.file;
  if (invocation.phase == Phase::list_dependencies) return source.output;
  return fs::path(source.object).replace_extension(".d");
}

std::string phase_option(const Session& session) {
  const Invocation& invocation = session.invocation;
  if (invocation.phase <= Phase::compile) return "-c";
  return invocation.phase == Phase::preprocess || !session.tools.is_cuda()
             ? "-E"
             : invocation.device_code_option;
}

Command dependency_options(const Session& session, const Source& source, const fs::path& listing,
                           bool only_lists) {
  const DependencyOptions& options = session.invocation.dependencies;
  if (!options.wanted) return {};
  const std::string kind = options.with_system_headers ? "-M" : "-MM";
  Command words = {only_lists ? kind : kind + "D", "-MF", listing, "-MT",
                   options.target.empty() ? source.object : options.target};
  if (options.with_phony_targets) words.emplace_back("-MP");
  return words;
}

Command phase_options(const Session& session, const Source& source, const fs::path& listing) {
  const bool only_lists = session.invocation.phase == Phase::list_dependencies;
  Command words = dependency_options(session, source, listing, only_lists);
  if (only_lists) return words;
  words.push_back(phase_option(session));
  if (!source.output.empty()) add(words, {"-o", source.output});
  return words;
}

// The derived text holds the user's headers, so the owned text tells what the unit depends on.
llvm::Error compile_derived(const Session& session, const Source& source, const Mirror& mirror,
                            const fs::path& listing) {
  Command command = kernel_command(session, mirror);
  if (session.invocation.dependencies.wanted) {
    Command lister = command;
    session.tools.keep_host_pass(lister);
    add(lister, dependency_options(session, source, listing, true));
    lister.push_back(mirror.job.file);
    if (llvm::Error error = session.execute(lister)) return error;
  }
  const fs::path file = mirror.job.file.native() + ".derived";
  if (llvm::Error error = write_file(file, mirror.derived)) return error;
  if (!session.invocation.keep) llvm::sys::RemoveFileOnSignal(file.native());
  add(command, {"-c", "-o", source.output, file});
  if (llvm::Error error = session.execute(command)) return error;
  if (!session.tools.offloads() || session.invocation.flags.separable)
    return llvm::Error::success();
  return session.execute(session.tools.device_link({"--whole", source.output}));
}

}  // namespace

void add_gpu_options(const Invocation& invocation, Command& command) {
  if (invocation.names_architecture)
    std::erase_if(command, [](const std::string& word) { return word.starts_with("-arch="); });
  add(command, invocation.gpu_options);
  if (!invocation.host_compiler.empty()) add(command, {"-ccbin", invocation.host_compiler});
}

llvm::Error compile(const Session& session, const Source& source) {
  const Invocation& invocation = session.invocation;
  std::optional<Mirror> mirror;
  if (source.language == Language::cuda)
    if (llvm::Error error =
            translate_to_mirror(session, source, Attempt::unchecked).moveInto(mirror))
      return error;
  if (mirror && !invocation.silent)
    for (const Diagnostic& warning : session.tools.arithmetic_warnings(invocation.flags))
      print(warning, llvm::errs());

  const fs::path listing = session.scratch->fresh("dependencies");
  const auto run_compiler = [&]() -> llvm::Error {
    if (mirror && !mirror->derived.empty())
      return compile_derived(session, source, *mirror, listing);
    Command command = mirror ? kernel_command(session, *mirror) : host_command(session, source);
    if (mirror) session.tools.keep_host_pass(command);
    add(command, phase_options(session, source, listing));
    command.push_back(mirror ? mirror->job.file.native() : source.path);
    return session.execute(command);
  };
  llvm::Error failure = run_compiler();
  for (const Attempt attempt : {Attempt::checked, Attempt::owned_text}) {
    if (!failure || !mirror || (attempt == Attempt::owned_text && session.tools.offloads())) break;
    std::optional<Mirror> plainer =
        llvm::expectedToOptional(translate_to_mirror(session, source, attempt));
    if (!plainer || plainer->hash == mirror->hash) continue;
    mirror = std::move(plainer);
    llvm::consumeError(std::move(failure));
    llvm::errs()
        << "kernport-nvcc: note: trying again without the optional rewrites that did not compile\n";
    failure = run_compiler();
  }
  if (failure) return failure;
  if (!invocation.dependencies.wanted || invocation.dry_run) return llvm::Error::success();

  auto text = read_file(listing);
  if (!text) return text.takeError();
  if (mirror) *text = mirror->unmirrored(*text);
  const std::string file = dependency_file(invocation, source);
  if (!file.empty()) return write_file(file, *text);
  llvm::outs() << *text;
  return llvm::Error::success();
}

}  // namespace kernport::nvcc
