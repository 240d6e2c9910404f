#include "build/toolchain.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Process.h>
#include <llvm/TargetParser/Host.h>

#include <nlohmann/json.hpp>

#include "project/diagnostic.h"
#include "project/runtime_data.h"
#include "project/switches.h"

namespace kernport {
namespace {

std::string first_program(const char* variable, std::initializer_list<const char*> names) {
  if (const auto chosen = llvm::sys::Process::GetEnv(variable); chosen && !chosen->empty())
    return find_program(*chosen);
  for (const char* name : names)
    if (std::string path = find_program(name); !path.empty()) return path;
  return {};
}

// kernport-nvcc may be on PATH under this name, or in CUDACXX.
std::string real_nvcc() {
  using llvm::sys::Process;
  std::vector<std::string> candidates;
  if (const auto chosen = Process::GetEnv("CUDACXX")) candidates.push_back(*chosen);
  const std::string search_path = Process::GetEnv("PATH").value_or("");
  for (const llvm::StringRef dir : llvm::split(search_path, ':'))
    candidates.push_back(fs::absolute(dir.empty() ? "." : dir.str()) / "nvcc");
  candidates.emplace_back("/usr/local/cuda/bin/nvcc");
  for (const std::string& candidate : candidates)
    if (std::string path = candidate.empty() ? "" : find_program(candidate);
        !path.empty() && real_path(path).filename() != "kernport-nvcc")
      return path;
  return {};
}

// Only nvcc knows where its toolkit is, since the one on PATH may be a script that calls it. A
// distribution's nvcc names no folder: its headers are the system's.
fs::path cuda_root(const std::string& nvcc) {
  const Outcome outcome = run_command({nvcc, "--dryrun", "-E", "-x", "cu", "/dev/null"});
  const llvm::StringRef headers =
      llvm::StringRef(outcome.output).split("#$ INCLUDES=\"-I").second.split('"').first;
  return headers.empty() ? "/usr" : real_path(fs::path(headers.str()).parent_path());
}

// Called through a link, hipcc's Clang would look beside the link for its device linker, and may
// find one of another version.
Command hip_tools_option(const std::string& hipcc) {
  const Outcome outcome = run_command({"env", "HIPCC_VERBOSE=1", hipcc, "--offload-arch=gfx90a",
                                       "-fsyntax-only", "-xc++", "/dev/null"});
  const Command words = split_words(llvm::StringRef(outcome.output).split("hipcc-cmd:").second);
  return words.empty() ? Command{} : Command{"-B" + real_path(words[0]).parent_path().native()};
}

Command operator+(Command command, const Command& more) {
  llvm::append_range(command, more);
  return command;
}

// Empty for another compiler. Its name does not tell, since it may be a script such as mpicxx.
std::string clang_version(Command compiler) {
  const Outcome outcome =
      run_command(std::move(compiler) + Command{"-dM", "-E", "-xc++", "/dev/null"});
  const llvm::StringRef rest = llvm::StringRef(outcome.output).split(" __clang_major__ ").second;
  return rest.take_while(llvm::isDigit).str();
}

Command guard_for(const fs::path& runtime, llvm::StringRef version) {
  if (version.empty()) return {};
  const std::string text =
      llvm::expectedToOptional(read_file(runtime / "clang-guard.txt")).value_or("");
  Command flags;
  if (llvm::is_contained(llvm::split(text, '\n'), version))
    for (const llvm::StringRef line : llvm::split(text, '\n'))
      if (line.starts_with('-')) flags.push_back(line.str());
  return flags;
}

std::string gpu_architecture() { return llvm::sys::Process::GetEnv("KP_GPU_ARCH").value_or(""); }

Command native_flags(const fs::path& runtime, const std::string& compiler) {
  const Outcome outcome =
      run_command({compiler, "-march=native", "-E", "-P", "-xc++", runtime / "native-flags.in"});
  return outcome.succeeded ? split_words(outcome.output) : Command();
}

}  // namespace

Command clang_guard(const fs::path& runtime, const std::string& compiler) {
  return guard_for(runtime, clang_version({compiler}));
}

llvm::Expected<Toolchain> Toolchain::find(const fs::path& runtime, const std::string& backend,
                                          const std::string& cxx, const std::string& observer) {
  const nlohmann::json file = nlohmann::json::parse(backends_json);
  const nlohmann::json& all = file.at("backends");
  if (!all.contains(backend)) return fail("usage", "there is no back end '{}'", backend);
  const nlohmann::json& description = all.at(backend);

  const auto list = [&](const char* key) {
    Command items;
    for (const std::string& part : description.value("parts", Command()))
      items = items + file.at("parts").at(part).value(key, Command());
    return items + description.value(key, Command());
  };

  Toolchain tools;
  tools.runtime_ = runtime;
  tools.model_ = model_of(backend);
  tools.family_ = description.at("family");
  tools.default_architecture_ = description.value("default_architecture", "");
  tools.cxx_ = first_program("CXX", {"g++", "clang++-22", "clang++"});
  if (!cxx.empty()) tools.cxx_ = find_program(cxx);
  if (tools.offloads())
    if (llvm::Error error =
            tools.find_offload_compiler(backend, description.at("compiler_variable"), list))
      return error;
  if (tools.cxx_.empty())
    return cxx.empty() ? fail("build.failed", "no C++ compiler is found; set CXX")
                       : fail("build.failed", "the compiler '{}' is not found", cxx);
  const std::string version = clang_version({tools.cxx_});
  tools.is_clang_ = !version.empty();
  if (tools.model_ != Model::sycl) tools.host_guard_ = guard_for(runtime, version);
  if (tools.is_cuda()) tools.gpu_compiler_ = real_nvcc();
  if (tools.is_hip())
    tools.gpu_compiler_ = first_program("HIPCXX", {"hipcc", "/opt/rocm/bin/hipcc"});
  if (!tools.derives() && tools.gpu_compiler_.empty())
    return fail("build.failed", "the {} back end needs {}, which is not found", backend,
                tools.is_cuda() ? "nvcc" : "hipcc");
  if (tools.is_cuda()) tools.gpu_root_ = cuda_root(tools.gpu_compiler_);
  if (tools.is_hip()) {
    tools.gpu_root_ = real_path(tools.gpu_compiler_).parent_path().parent_path();
    for (const std::string& flag : guard_for(runtime, clang_version(tools.gpu_flags(false))))
      tools.hip_guard_ = tools.hip_guard_ + Command{"-Xarch_host", flag};
  }

  for (const std::string& dir : list("include_dirs")) {
    // A program may have a header of such a name, which must come first.
    tools.runtime_include_dirs_.push_back(runtime / dir);
    tools.common_flags_.push_back((dir == cuda_names_folder ? "-isystem" : "-I") +
                                  (runtime / dir).native());
  }
  for (const std::string& name : list("defines")) tools.common_flags_.push_back("-D" + name);
  for (const std::string& source : list("sources"))
    tools.runtime_sources_.push_back(runtime / source);
  for (const std::string& name : list("libraries")) tools.libraries_.push_back("-l" + name);
  tools.kernel_flags_ = list("kernel_flags") + list(tools.is_clang_ ? "clang_flags" : "gnu_flags");
  tools.link_flags_ = tools.link_flags_ + list("link_flags");
  tools.core_flags_ = list("core_flags");
  if (tools.is_hip()) tools.kernel_flags_ = tools.kernel_flags_ + list("clang_lenient_flags");
  tools.lenient_flags_ = list(tools.is_clang_ ? "clang_lenient_flags" : "gnu_lenient_flags");
  if (tools.has_workers() && !is_switched_off("KP_NATIVE"))
    tools.native_flags_ = native_flags(runtime, tools.cxx_);
  for (const char* key : {"flags_fmad=false", "flags_ftz=true", "warning_ftz=true"})
    tools.arithmetic_[key] = list(key);
  if (observer.empty()) return tools;

  const auto added = [&](const char* key) {
    return file.at("parts").at(observer).value(key, Command());
  };
  for (const std::string& source : added("sources"))
    tools.observer_sources_.push_back(runtime / source);
  for (const std::string& dir : added("program_include_dirs"))
    tools.program_flags_.push_back("-I" + (runtime / dir).native());
  tools.program_flags_ = tools.program_flags_ + added("program_flags") +
                         added(tools.is_clang_ ? "clang_program_flags" : "gnu_program_flags");
  tools.link_flags_ = tools.link_flags_ + added("link_flags");
  return tools;
}

// The compiler of host code serves if it can offload.
llvm::Error Toolchain::find_offload_compiler(const std::string& backend,
                                             const std::string& variable, Lister list) {
  compiler_flags_ = list("compiler_flags");
  offload_flags_ = list("offload_flags");
  const Command probe = compiler_flags_ + offload_flags_ + list("cpu_device_flags") +
                        Command{"-###", "-c", "-xc++", "/dev/null"};
  const std::string chosen = llvm::sys::Process::GetEnv(variable).value_or("");
  const Command names = chosen.empty() ? Command{cxx_} + list("compilers") : Command{chosen};
  const auto found = llvm::find_if(names, [&](const std::string& name) {
    return !name.empty() && run_command(Command{name} + probe).succeeded;
  });
  if (found == names.end())
    return chosen.empty()
               ? fail("build.failed", "the {} back end needs {}, which is not found; set {}",
                      backend, list("compilers").front(), variable)
               : fail("build.failed", "{} is '{}', which cannot compile for the {} back end",
                      variable, chosen, backend);
  cxx_ = find_program(*found);

  // Its own folder is the one of its resources, whatever script calls it.
  const Outcome resources = run_command({cxx_, "-print-resource-dir"});
  const fs::path root = real_path(llvm::StringRef(resources.output).trim().str())
                            .parent_path()
                            .parent_path()
                            .parent_path();
  for (const std::string& name : list("compiler_libraries"))
    libraries_.push_back(root / "lib" / fmt::format("lib{}.so", name));
  link_flags_ = {"-Wl,-rpath," + (root / "lib").native()};
  for (const std::string& dir : list("compiler_include_dirs"))
    compiler_flags_.push_back("-idirafter" + (root / dir).native());
  if (has_workers() || model_ == Model::sycl) {
    offload_flags_ = offload_flags_ + list("cpu_device_flags");
    offload_link_flags_ = list("cpu_device_link_flags");
  } else {
    offload_flags_ = offload_flags_ + list("gpu_device_flags");
    offload_flags_.push_back("--offload-arch=" + gpu_architecture());
    for (const std::string& name : list("gpu_device_defines")) common_flags_.push_back("-D" + name);
  }
  return llvm::Error::success();
}

bool Toolchain::has_workers() const {
  return model_ == Model::cpu || (model_ == Model::openmp && gpu_architecture().empty());
}

void Toolchain::keep_host_pass(Command& command) const {
  std::erase_if(command, [&](const std::string& word) {
    return word != "-fopenmp" && llvm::is_contained(offload_flags_, word);
  });
}

Command Toolchain::device_link(const Command& words) const {
  return Command{"bash", runtime_ / "bin" / "kp-device-link"} + words + Command{"--", cxx_} +
         compiler_flags_ + offload_flags_ + offload_link_flags_;
}

std::string Toolchain::cuda_architecture(unsigned asked) const {
  if (const auto chosen = llvm::sys::Process::GetEnv("KP_GPU_ARCH")) return *chosen;
  // nvcc 13 knows none below the default.
  if (asked >= 10 * std::stoul(default_architecture_.substr(3)))
    return fmt::format("sm_{}", asked / 10);
  return fs::exists("/dev/nvidiactl") ? "native" : default_architecture_;
}

Command Toolchain::gpu_flags(bool separable, unsigned asked_architecture) const {
  if (is_cuda())
    return Command{gpu_compiler_, "-arch=" + cuda_architecture(asked_architecture)} +
           (separable ? Command{"-rdc=true"} : Command{});
  const auto architecture = llvm::sys::Process::GetEnv("KP_GPU_ARCH");
  Command command{gpu_compiler_};
  if (architecture || !fs::exists("/dev/kfd"))
    command.push_back("--offload-arch=" + architecture.value_or(default_architecture_));
  if (separable) command.emplace_back("-fgpu-rdc");
  return command;
}

Command Toolchain::host_compiler(Language language) const {
  Command command = {cxx_, language == Language::c ? "-xc" : "-xc++"};
  command = command + host_guard_ + compiler_flags_;
  if (is_clang_ || language != Language::c) command = command + lenient_flags_;
  if (is_clang_) command.emplace_back("-Wno-everything");
  if (!derives()) {
    const fs::path headers = gpu_root() / "include";
    if (headers != "/usr/include") command.push_back("-isystem" + headers.native());
  }
  return command;
}

// nvcc's -O is for host code alone, and it optimises device code anyway.
Command Toolchain::optimisation_of(const CompileJob& job) const {
  const bool is_asked = job.flags.optimises_host();
  if (job.language != Language::cuda) return {is_asked ? job.flags.optimisation : "-O0"};
  if (is_cuda()) return {is_asked ? "-O3" : "-O0"};
  return derives() && !is_asked ? Command{"-O3", "-DKP_DERIVE_PLAIN_HOST"} : Command{"-O3"};
}

Command Toolchain::compile(const CompileJob& job, HostOpenMp openmp, bool separable) const {
  Command command;
  const bool by_nvcc = job.language == Language::cuda && is_cuda();
  if (job.language != Language::cuda)
    command = host_compiler(job.language);
  else if (derives())
    command = host_compiler(Language::cxx) + kernel_flags_ + native_flags_ + offload_flags_;
  else
    command = gpu_flags(separable, job.flags.architecture) + hip_guard_ + kernel_flags_ +
              Command{"-x", by_nvcc ? "cu" : "hip"};

  std::string standard = job.standard();
  if (by_nvcc && standard.starts_with("gnu")) standard.replace(0, 3, "c");
  command = command + Command{"-std=" + standard, "-w"} + optimisation_of(job) + program_flags_ +
            common_flags_ + job.flags.macros + job.flags.common_options();
  if (job.language != Language::cuda || derives()) command = command + job.flags.machine;
  if (openmp == HostOpenMp::on) command.emplace_back(by_nvcc ? "-Xcompiler=-fopenmp" : "-fopenmp");
  if (separable && offloads()) command.emplace_back("-DKP_DERIVE_SEPARABLE");
  if (openmp == HostOpenMp::off && model_ == Model::openmp)
    command.emplace_back("-DKP_DERIVE_NO_OPENMP");
  else if (openmp == HostOpenMp::off)
    llvm::replace(command, std::string("-fopenmp"), std::string("-fopenmp-simd"));
  if (by_nvcc && job.flags.fast_math) command.emplace_back("--use_fast_math");
  for (const std::string& setting : job.flags.arithmetic_settings()) {
    const auto found = arithmetic_.find("flags_" + setting);
    if (by_nvcc)
      command.push_back("-" + setting);
    else if (job.language == Language::cuda && found != arithmetic_.end())
      command = command + found->second;
  }
  for (const fs::path& dir : job.flags.include_dirs) command.push_back("-I" + dir.native());
  for (const fs::path& dir : job.flags.system_include_dirs)
    command = command + Command{"-isystem", dir};
  for (const fs::path& file : job.flags.forced_includes)
    command = command + Command{"-include", file};
  return command;
}

Command Toolchain::precompile(const CompileJob& job, HostOpenMp openmp) const {
  return compile(job, openmp, false) + Command{"-c", "-xc++-header"} +
         (is_clang_ ? Command{"-fpch-instantiate-templates"} : Command{});
}

Command Toolchain::compile_runtime() const {
  return host_compiler(Language::cxx) + core_flags_ + common_flags_ +
         (derives() ? kernel_flags_ : Command{});
}

Command Toolchain::link(bool openmp, bool separable, unsigned architecture) const {
  Command command = (derives() ? Command{cxx_} : gpu_flags(separable, architecture)) +
                    compiler_flags_ + offload_flags_ + offload_link_flags_ + link_flags_;
  if (separable && is_hip()) command = command + hip_tools_option(gpu_compiler_);
  if (openmp) command.emplace_back(derives() ? "-fopenmp" : "-lgomp");
  return command;
}

std::vector<Diagnostic> Toolchain::arithmetic_warnings(const Flags& flags) const {
  std::vector<Diagnostic> warnings;
  for (const std::string& setting : flags.arithmetic_settings())
    if (const auto found = arithmetic_.find("warning_" + setting); found != arithmetic_.end())
      for (const std::string& text : found->second)
        warnings.push_back(diagnose({}, Severity::warning, "build.arithmetic", text));
  return warnings;
}

Command Toolchain::libraries() const { return libraries_ + Command{"-lm"}; }

llvm::Expected<Command> Toolchain::optional_library(const OptionalLibrary& library) const {
  const auto& provider = library.providers.at(family_);
  Command folders, flags;
  if (!derives() && gpu_root() != "/usr")
    for (const char* name : {"lib64", "lib", "lib64/stubs", "lib/stubs"})
      folders.push_back("-L" + (gpu_root() / name).native());
  for (const std::string& name : provider.link) {
    flags.push_back("-l" + name);
    if (!run_command(Command{cxx_, "-shared", "-nostdlib", "-o", "/dev/null"} + folders + flags)
             .succeeded)
      return fail("build.failed", "this program needs lib{} on this back end: install {}", name,
                  provider.package);
  }
  return folders + flags;
}

std::string Toolchain::identity() const {
  std::string text = llvm::join(compile_runtime(), " ") + llvm::sys::getHostCPUName().str();
  std::error_code ignored;
  for (const std::string& program : {cxx_, gpu_compiler_})
    text += fmt::format(" {}", fs::last_write_time(program, ignored).time_since_epoch().count());
  return text;
}

}  // namespace kernport
