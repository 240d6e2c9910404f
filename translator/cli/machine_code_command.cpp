// `kernport verify --machine-code`: holds each kernel's NVIDIA machine code against the original's.
#include <llvm/ADT/STLExtras.h>

#include "build/build.h"
#include "cli/commands.h"
#include "verify/kernel_pairs.h"

namespace kernport {
namespace {

llvm::Expected<std::vector<std::vector<MachineKernel>>> kernels_of(const TranslatedTree& tree,
                                                                   const Toolchain& tools,
                                                                   const BuildOptions& options) {
  auto cubins = build_machine_code(tree, tools, options);
  if (!cubins) return cubins.takeError();
  return read_cubins(*cubins);
}

std::string find_nvdisasm(const Toolchain& tools) {
  const std::string beside =
      find_program(fs::path(tools.gpu_compiler()).replace_filename("nvdisasm"));
  return beside.empty() ? find_program("nvdisasm") : beside;
}

void print_difference(const MachineKernel& before, const MachineKernel& after,
                      Disassembler& disassembler) {
  const auto row = [](llvm::StringRef what, auto one, auto other) {
    llvm::outs() << fmt::format("  {}: {} in the original, {} translated\n", what, one, other);
  };
  row("registers", before.registers, after.registers);
  row("bytes of code", before.code.size(), after.code.size());
  if (before.stack_bytes != after.stack_bytes)
    row("bytes of stack", before.stack_bytes, after.stack_bytes);
  if (before.shared_bytes != after.shared_bytes)
    row("bytes of shared memory", before.shared_bytes, after.shared_bytes);
  if (before.literals != after.literals) llvm::outs() << "  its tables of constants differ\n";
  if (before.code == after.code) return;

  std::vector<size_t> offsets;
  for (size_t at = 0; at < std::max(before.code.size(), after.code.size()); at += instruction_bytes)
    if (llvm::StringRef(before.code).substr(at, instruction_bytes) !=
        llvm::StringRef(after.code).substr(at, instruction_bytes))
      offsets.push_back(at);
  llvm::outs() << fmt::format("  instructions that differ: {}, the first at {:#06x}{}\n",
                              offsets.size(), offsets[0],
                              offsets[0] < before.own_bytes ? "" : ", in a function that it calls");
  for (const auto& [sign, kernel] : {std::pair('-', &before), std::pair('+', &after)})
    if (const std::string text = disassembler.instruction_at(*kernel, offsets[0]); !text.empty())
      llvm::outs() << fmt::format("  {} {}\n", sign, text);
  if (before.asserts)
    llvm::outs() << "  it has an assertion, whose line number is part of the code; try -DNDEBUG\n";
}

}  // namespace

llvm::Expected<int> machine_code_command(const Options& options, const TranslationSetup& setup) {
  auto tools = Toolchain::find(setup.resources.runtime, "cuda");
  if (!tools) return tools.takeError();
  TranslateOptions owned_text = options.translate;
  owned_text.derives = false;
  auto translation = translate_wholly(owned_text, setup);
  if (!translation) return translation.takeError();

  const BuildOptions build{setup.resources, options.translate.jobs, options.verbose};
  auto before = kernels_of(translation->tree.original(), *tools, build);
  if (!before)
    return llvm::joinErrors(before.takeError(),
                            fail("build.failed", "nvcc does not compile the original"));
  auto after = kernels_of(translation->tree, *tools, build);
  if (!after) return after.takeError();

  Disassembler disassembler(find_nvdisasm(*tools));
  size_t compared = 0, identical = 0;
  const std::vector<KernelPair> pairs = pair_kernels(*translation, *before, *after);
  for (const KernelPair& pair : pairs) {
    compared += pair.translated != nullptr;
    if (!pair.original) {
      llvm::outs() << fmt::format("no original found: {}\n", pair.name);
      continue;
    }
    const bool is_same = pair.translated && pair.original->is_same_as(*pair.translated);
    identical += is_same;
    llvm::outs() << fmt::format("{}: {} ({}:{})\n",
                                is_same           ? "identical"
                                : pair.translated ? "differs"
                                                  : "never launched",
                                pair.name, display_path(pair.source->file), pair.source->line);
    if (pair.translated && !is_same)
      print_difference(*pair.original, *pair.translated, disassembler);
  }
  for (const KernelReport& kernel : translation->kernels)
    if (llvm::none_of(pairs, [&](const KernelPair& pair) {
          return pair.source && pair.source->name == kernel.name;
        }))
      llvm::outs() << fmt::format("no code in the original: {} ({}:{})\n", kernel.name,
                                  display_path(kernel.file), kernel.line);
  llvm::outs() << fmt::format(
      "{} of {} kernels are identical for {}\n", identical, compared,
      tools->cuda_architecture(translation->tree.units.front().job.flags.architecture));
  return identical == compared ? done : differs;
}

}  // namespace kernport
