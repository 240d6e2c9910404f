// Compiles a derived text to LLVM IR, and finds the kernels that it launches.
#pragma once

#include <llvm/IR/Module.h>

#include "analysis/kernels/block_sizes.h"
#include "derive/lambda_names.h"
#include "parse/owned_parser.h"

namespace kernport::vectorise {

struct LineRange {
  unsigned first = 0, last = 0;

  auto operator<=>(const LineRange&) const = default;
};

// What __FILE__ and __LINE__ give.
using PresumedLine = std::pair<std::string, unsigned>;

// A functor, or an instantiation of one, with the types of its arguments.
struct KernelInstance {
  llvm::Function* entry;  // Runs one thread, given the closure and an Acc.
  std::string functor;
  LineRange lines;  // Of the functor.
  ClosureName closure;
  uint64_t closure_bytes;
  bool has_block_form = false, runs_on_fibers = true, is_one_of_many = false;
  SizeSet usual_sizes;
  std::set<LineRange> reached;  // The user's functions that it may call.
  bool asserts = false;         // One of those has an assertion, whatever NDEBUG makes of it.
};

struct KernelModule {
  llvm::Module& module;
  std::vector<KernelInstance> kernels;
  llvm::Function* make_acc = nullptr;
  std::vector<PresumedLine> presumed;  // For each line of the text, from 1.
  // The user's functions that can only matter to a kernel by being called.
  std::set<LineRange> functions;
  std::vector<LambdaEdit> lambda_edits;  // With these in the text, more closures have names.
  bool has_assertions = true;            // False under NDEBUG.
  std::vector<std::pair<unsigned, unsigned>> skipped;  // The offsets of what #if has left out.
};

// Does not call `use` if the text has errors, or is not for x86-64.
void compile_kernels(const CompileJob& job, const Resources& resources, const Texts& texts,
                     llvm::function_ref<void(KernelModule&)> use);

}  // namespace kernport::vectorise
