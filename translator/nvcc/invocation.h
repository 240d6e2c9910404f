// What an nvcc command line asks for.
#pragma once

#include "project/flags.h"
#include "project/process.h"

namespace kernport::nvcc {

enum class Phase {
  link,
  run,
  library,
  device_link,
  compile,
  preprocess,
  list_dependencies,
  host_code,    // -cuda: the preprocessed C++ of a CUDA file.
  device_code,  // -ptx, -cubin and the like.
  version,
  help,
  list_architectures,
  list_codes,
  print_toolkit,
};

// The options of the -M family.
struct DependencyOptions {
  bool wanted = false, with_system_headers = true, with_phony_targets = false;
  std::string file, target;
};

struct Operand {
  std::string text;
  bool is_file;  // Or else an option that keeps its place among the linker's inputs.
};

struct Invocation {
  Phase phase = Phase::link;
  std::string device_code_option;
  std::vector<Operand> operands;
  std::string output, output_dir, host_compiler, keep_dir;
  Flags flags;
  Command host_options;  // Those of -Xcompiler that `flags` does not hold.
  Command gpu_options;   // Those that only the real nvcc has a use for.
  Command run_arguments;
  DependencyOptions dependencies;
  bool host_debug = false, device_debug = false, shared = false;
  std::string cudart;  // The value of -cudart, if it is given.
  bool names_architecture = false;
  bool verbose = false, dry_run = false, keep = false, silent = false;

  // The words that make a compiler read a source file as this command would.
  Command source_options() const;
};

llvm::Expected<Invocation> parse_invocation(llvm::ArrayRef<std::string> arguments);

}  // namespace kernport::nvcc
