#include "operators.h"

static void refuse() { TORCH_CHECK(false, "not implemented on the CPU"); }

at::Tensor shift_stub(const at::Tensor& input) {
  refuse();
  return input;
}
