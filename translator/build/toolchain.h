// The commands that compile and link for one back end, from the runtime's backends.json.
#pragma once

#include <llvm/Support/Error.h>

#include "project/diagnostic.h"
#include "project/optional_library.h"
#include "project/process.h"
#include "project/project.h"
#include "project/runtime_data.h"

namespace kernport {

// Whether the program's own code has OpenMP. The openmp back end gives it to kernel units by
// default, since Thrust and CUB run in parallel only then.
enum class HostOpenMp : uint8_t { by_default, on, off };

// The flags without which this compiler builds some loops wrongly; see the runtime's
// clang-guard.txt.
Command clang_guard(const fs::path& runtime, const std::string& compiler);

class Toolchain {
 public:
  // The environment's CUDACXX, HIPCXX, OMPCXX and SYCLCXX choose the compilers, and so does CXX if
  // `cxx` is empty. `observer` names a part of the runtime that watches the program, such as
  // "check".
  static llvm::Expected<Toolchain> find(const fs::path& runtime, const std::string& backend,
                                        const std::string& cxx = {},
                                        const std::string& observer = {});

  // Whether a C++ compiler takes kernel units, as derived text.
  bool derives() const { return model_.has_value(); }
  bool offloads() const { return derives() && model_ != Model::cpu; }
  // Whether the CPU family's core runs the blocks, so that its host libraries reach device memory.
  bool has_workers() const;
  bool is_cuda() const { return family_ == "cuda"; }
  bool is_hip() const { return family_ == "hip"; }
  const std::string& gpu_compiler() const { return gpu_compiler_; }  // Only cuda and hip have one.
  // The folder with the GPU toolkit's include and library folders.
  const fs::path& gpu_root() const { return gpu_root_; }
  const std::vector<fs::path>& runtime_include_dirs() const { return runtime_include_dirs_; }

  // What nvcc's -arch is for a program that asks for this value of __CUDA_ARCH__, or for 0.
  std::string cuda_architecture(unsigned asked) const;

  // These lack the input and output files.
  Command compile(const CompileJob& job, HostOpenMp openmp, bool separable) const;
  Command precompile(const CompileJob& job, HostOpenMp openmp) const;
  Command compile_runtime() const;
  Command link(bool openmp, bool separable, unsigned architecture = 0) const;

  // Takes out of a command what makes a compiler of OpenMP target or SYCL run a pass for the
  // device.
  void keep_host_pass(Command& command) const;
  // Runs the runtime's bin/kp-device-link, with these words and then the compiler's command.
  Command device_link(const Command& words) const;

  // What the compiler adds to a header's name when it looks for the precompiled one.
  std::string precompiled_suffix() const { return is_clang_ ? ".pch" : ".gch"; }

  // A warning for each of the arithmetic options that this back end cannot honour.
  std::vector<Diagnostic> arithmetic_warnings(const Flags& flags) const;

  // All that any linker needs. The second has the files and -l options alone.
  Command link_flags() const { return link_flags_; }
  Command libraries() const;
  // The flags that link it, or an error that names the package to install.
  llvm::Expected<Command> optional_library(const OptionalLibrary& library) const;
  const std::vector<fs::path>& runtime_sources() const { return runtime_sources_; }
  const std::vector<fs::path>& observer_sources() const { return observer_sources_; }
  // Differs between toolchains whose objects cannot stand in for each other.
  std::string identity() const;

 private:
  using Lister = llvm::function_ref<Command(const char* key)>;
  llvm::Error find_offload_compiler(const std::string& backend, const std::string& variable,
                                    Lister list);
  Command gpu_flags(bool separable, unsigned asked_architecture = 0) const;
  Command optimisation_of(const CompileJob& job) const;
  Command host_compiler(Language language) const;

  std::string family_, cxx_, gpu_compiler_, default_architecture_;
  std::optional<Model> model_;
  fs::path runtime_, gpu_root_;
  bool is_clang_ = false;
  Command host_guard_, hip_guard_, core_flags_, native_flags_, lenient_flags_;
  Command compiler_flags_, offload_flags_, offload_link_flags_;
  std::map<std::string, Command> arithmetic_;  // By their keys in backends.json.
  Command common_flags_, kernel_flags_, program_flags_, link_flags_, libraries_;
  std::vector<fs::path> runtime_sources_, observer_sources_, runtime_include_dirs_;
};

}  // namespace kernport
