// Vector form: a kernel compiled so that neighbouring threads run together, one in each lane of a
// few vectors. It is made from LLVM IR, where calls are inlined and variables are values, and
// written as C++ for the end of the derived text. docs/development/vector-form.md explains the
// method.
#pragma once

#include "vectorise/code_lines.h"
#include "vectorise/kernel_module.h"

namespace kernport::vectorise {

struct VectorForm {
  std::string functor;
  LineRange lines;
  unsigned lanes = 0;  // Of its widest gang, or 0 if the kernel has no vector form.
  std::string reason;  // Why it has none.
  ClosureName closure;
  CodeLines members;  // Of its class.
  bool serves_usual_launches = false;
  std::set<LineRange> reached;
  std::optional<bool> assertions;  // Whether they are compiled in, if the kernel has any.
};

struct VectorForms {
  std::vector<VectorForm> forms;  // One for each instantiation that the text launches.
  // As in KernelModule.
  std::set<LineRange> functions;
  std::vector<std::pair<unsigned, unsigned>> skipped;
  std::vector<PresumedLine> presumed;
  std::vector<LambdaEdit> lambda_edits;
};

// Unless it `weighs_cost`, each kernel that can have a vector form gets one.
VectorForms make_vector_forms(const CompileJob& job, const Resources& resources, const Texts& texts,
                              bool weighs_cost);

}  // namespace kernport::vectorise
