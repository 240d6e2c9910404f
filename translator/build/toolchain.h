// The commands that compile and link for one back end, from the runtime's backends.json.
#pragma once

#include <llvm/Support/Error.h>

#include "project/diagnostic.h"
#include "project/optional_library.h"
#include "project/process.h"
#include "project/project.h"

namespace kernport {

// Whether the program's own code has OpenMP. The openmp back end gives it to kernel units by
// default, since Thrust and CUB run in parallel only then.
enum class HostOpenMp : uint8_t { by_default, on, off };

// The flags without which this compiler builds some loops wrongly; see the runtime's
// clang-guard.txt.
Command clang_guard(const fs::path& runtime, const std::string& compiler);

class Toolchain {
 public:
  // The environment's CUDACXX and HIPCXX choose the compilers, and so does CXX if `cxx` is empty.
  // `observer` names a part of the runtime that watches the program, such as "check".
  static llvm::Expected<Toolchain> find(const fs::path& runtime, const std::string& backend,
                                        const std::string& cxx = {},
                                        const std::string& observer = {});

  bool is_cpu() const { return family_ == "cpu"; }
  bool is_cuda() const { return family_ == "cuda"; }
  bool is_hip() const { return family_ == "hip"; }
  const std::string& gpu_compiler() const { return gpu_compiler_; }  // Empty for a CPU.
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

  // What the compiler adds to a header's name when it looks for the precompiled one.
  std::string precompiled_suffix() const { return is_clang_ ? ".pch" : ".gch"; }

  // A warning for each of the arithmetic options that this back end cannot honour.
  std::vector<Diagnostic> arithmetic_warnings(const Flags& flags) const;

  Command libraries() const;
  // The flags that link it, or an error that names the package to install.
  llvm::Expected<Command> optional_library(const OptionalLibrary& library) const;
  const std::vector<fs::path>& runtime_sources() const { return runtime_sources_; }
  const std::vector<fs::path>& observer_sources() const { return observer_sources_; }
  // Differs between toolchains whose objects cannot stand in for each other.
  std::string identity() const;

 private:
  Command gpu_flags(bool separable, unsigned asked_architecture = 0) const;
  Command optimisation_of(const CompileJob& job) const;
  Command host_compiler(Language language) const;

  std::string family_, cxx_, gpu_compiler_, default_architecture_;
  fs::path gpu_root_;
  bool is_clang_ = false;
  Command host_guard_, hip_guard_, core_flags_, native_flags_, lenient_flags_;
  std::map<std::string, Command> arithmetic_;  // By their keys in backends.json.
  Command common_flags_, kernel_flags_, program_flags_, link_flags_, libraries_;
  std::vector<fs::path> runtime_sources_, observer_sources_, runtime_include_dirs_;
};

}  // namespace kernport
