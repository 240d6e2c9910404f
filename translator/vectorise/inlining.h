// Makes one optimised function of all that a thread of a kernel does.
#pragma once

#include "vectorise/axes.h"

namespace kernport::vectorise {

struct ThreadFunction {
  llvm::Function* function;
  Axes axes;
};

class Inliner {
 public:
  explicit Inliner(KernelModule& kernels);
  ~Inliner();

  // It has no arguments, its loops are in LCSSA form, and it is legalised. The error says why
  // the kernel can have no vector form.
  llvm::Expected<ThreadFunction> thread_function(const KernelInstance& kernel);

 private:
  struct Passes;

  void inline_callees(llvm::Function& function);

  KernelModule& kernels_;
  std::unique_ptr<Passes> passes_;
  llvm::DenseSet<const llvm::Function*> started_, finished_, recursive_;
};

}  // namespace kernport::vectorise
