#include <Python.h>
#include <torch/library.h>

#include "operators.h"

// Each gives 100 more if the kernel has run, and 1 more if the CPU's operator has.
at::Tensor own_branch(const at::Tensor& input) {
  if (input.is_cuda()) return shift_cuda(input);
  return input.add(1);
}

at::Tensor own_flag(const at::Tensor& input) {
  const bool on_gpu = input.device().type() == at::kCUDA;
  at::Tensor result;
  if (on_gpu) result = shift_cuda(input);
  if (!on_gpu) result = input.add(1);
  return result;
}

at::Tensor own_kernel(const at::Tensor& input) {
  TORCH_CHECK(!input.is_cuda(), "this is for the CPU");
  return input.add(1);
}

at::Tensor stub_elsewhere(const at::Tensor& input) {
  if (input.device().is_cuda()) {
#ifdef WITH_CUDA
    return shift_cuda(input);
#endif
  }
  return shift_stub(input);
}

at::Tensor no_other_branch(const at::Tensor& input) {
  at::Tensor result = input;
  if (input.numel() > 0 && input.is_cuda()) result = shift_cuda(input);
  return result;
}

at::Tensor refuses_cpu(const at::Tensor& input) {
  if (input.is_cpu() || input.device() == at::kCPU) throw std::runtime_error("no CPU");
  const c10::optional<at::Tensor> given = input;
  TORCH_CHECK(!given.has_value() || given->is_cuda());
  return shift_cuda(input);
}

TORCH_LIBRARY_FRAGMENT(features, m) {
  m.def("own_branch", own_branch);
  m.def("own_flag", own_flag);
  m.def("stub_elsewhere", stub_elsewhere);
  m.def("no_other_branch", no_other_branch);
  m.def("refuses_cpu", refuses_cpu);
  m.def("both(Tensor input) -> Tensor");
  m.def("by_argument(Tensor input) -> Tensor");
  m.impl("by_argument", c10::kCUDA, shift_cuda);
}
TORCH_LIBRARY_IMPL(features, CPU, m) { m.impl("both", own_kernel); }
TORCH_LIBRARY_IMPL(features, CUDA, m) { m.impl("both", shift_cuda); }

extern "C" PyObject* PyInit_features() {
  static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "features", nullptr, -1};
  return PyModule_Create(&definition);
}
